#include "ui/pages/welcome_page.h"

#include "core/formats/source.h"
#include "ui/shell/recent_files.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>

namespace ductus {

WelcomePage::WelcomePage(StudyDialogs& dialogs)
{
    constexpr int columnWidth = 540;
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    QLabel* logo = plainLabel();
    logo->setPixmap(QIcon(":/icons/ductus.svg").pixmap(QSize(64, 64), devicePixelRatio()));
    logo->setFixedWidth(64);
    QBoxLayout* content =
        column({row({logo, column({titleLabel("Ductus", 2.4),
                                   noteLabel(tr("Read a corpus, train a model, and see why it goes wrong."))},
                                  0, 0)},
                    0, 16)},
               0, 8);
    const auto section = [&](const QString& title, const QString& note) {
        content->addSpacing(22);
        content->addWidget(titleLabel(title, 1.15));
        if (!note.isEmpty())
            content->addWidget(noteLabel(note));
    };

    section(tr("Open a corpus or a study"),
            tr("Ductus reads CSV, TSV, JSON Lines, folders of text files, raw mail, and the GxG and PAN "
               "corpora, also in "
               "a zip or tar archive. You can drop a file or a folder on this window."));
    auto* withOptions = new QToolButton;
    dialogs.addImportActionsTo(attachMenu(withOptions, tr("Open with options")));
    content->addLayout(row({pushButton(tr("Open folder…"), this, [&dialogs] { dialogs.chooseFolder(); }),
                            pushButton(tr("Open file or study…"), this, [&dialogs] { dialogs.chooseFile(); }),
                            withOptions, Stretch()}));

    section(tr("Try a sample"),
            tr("The samples are invented and model-written. Their results say nothing about real people."));
    QBoxLayout* sampleButtons = row({});
    for (const Sample& sample : samples())
        sampleButtons->addWidget(
            pushButton(sample.title, this, [&dialogs, sample] { dialogs.openSample(sample.path); }));
    sampleButtons->addStretch();
    content->addLayout(sampleButtons);

    if (!recentFiles().isEmpty())
        section(tr("Recent"), {});
    for (const QString& path : recentFiles().mid(0, 6)) {
        const QFileInfo file(path);
        QToolButton* button =
            flatButton(withoutMnemonic(file.fileName()), this, [&dialogs, path] { dialogs.open(path); });
        QLabel* folder = noteLabel(fontMetrics().elidedText(file.path(), Qt::ElideMiddle, columnWidth / 2));
        folder->setWordWrap(false);
        content->addLayout(row({button, folder, Stretch()}));
    }

    auto* holder = new QWidget;
    holder->setLayout(content);
    holder->setFixedWidth(columnWidth);
    QBoxLayout* layout = column({Stretch(), row({Stretch(), holder, Stretch()})}, pageMargin);
    layout->addStretch(2);
    setLayout(layout);
}

} // namespace ductus
