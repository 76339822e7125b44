#include "ui/shell/welcome_page.h"

#include "core/base/memory.h"
#include "core/formats/readers/sample_corpora.h"
#include "core/formats/source/fetch.h"
#include "ui/controls/card.h"
#include "ui/controls/controls.h"
#include "ui/session/recent_files.h"

#include <QFileInfo>
#include <QUrl>

namespace ductus {
namespace {

constexpr int welcomeWidth = 680;

QBoxLayout* welcomeSection(const QString& title, std::vector<LayoutItem> items)
{
    items.insert(items.begin(), titleLabel(title, type_scale::heading));
    return column({new Card(column(items))});
}

QBoxLayout* welcomeHeading(qreal pixelRatio)
{
    QLabel* logo = plainLabel();
    logo->setPixmap(QIcon(":/icons/ductus.svg").pixmap(QSize(64, 64), pixelRatio));
    logo->setFixedWidth(64);
    QLabel* purpose = noteLabel(tr("Read a corpus, train a model, and see why it goes wrong.") + '\n' +
                                tr("Click any number to read the documents behind it."));
    return row({logo, column({titleLabel("Ductus", 2.4), purpose}, 0, 0)}, 0, 16);
}

QBoxLayout* welcomeSamples(StudyDialogs& dialogs)
{
    QBoxLayout* buttons = row({});
    for (const Sample& sample : samples())
        buttons->addWidget(
            pushButton(sample.title, &dialogs, [&dialogs, sample] { dialogs.openSample(sample.path); }));
    buttons->addStretch();
    return welcomeSection(
        tr("Try a sample"),
        {noteLabel(
             tr("New here? A sample opens with a trained model and its results.") + ' ' +
             tr("The samples are invented and model-written. Their results say nothing about real people.")),
         buttons});
}

QBoxLayout* welcomePublished(StudyDialogs& dialogs)
{
    const PublishedCorpus gxg = publishedGxg();
    QPushButton* fetch = pushButton(tr("Download and open GxG (%1)").arg(formatMemory(gxg.size())), &dialogs,
                                    [&dialogs] { dialogs.fetchGxg(); });
    fetch->setToolTip(tooltipText(tr("It is downloaded once, and kept in %1.").arg(StudyDialogs::gxgFolder())));

    QLabel* pan = noteLabel();
    const QString link = QString(R"(<a href="%1">%2</a>)").arg(pan11Address(), QUrl(pan11Address()).host());
    pan->setTextFormat(Qt::RichText);
    pan->setText(pan11Credit() + ' ' + tr("Get it from %1, then open its folder or archive.").arg(link));

    pan->setOpenExternalLinks(true);
    // A label that takes the keyboard would keep Tab to itself.
    pan->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::TextSelectableByMouse);
    return welcomeSection(
        tr("Get a published corpus"),
        {noteLabel(tr("Italian texts in five genres, labelled by gender.") + ' ' + gxg.credit),
         row({fetch, Stretch()}), pan});
}

QBoxLayout* welcomeOpening(StudyDialogs& dialogs)
{
    auto* withOptions = new QToolButton;
    dialogs.addImportActionsTo(attachMenu(withOptions, tr("Open with options")));
    return welcomeSection(
        tr("Open a corpus or a study"),
        {noteLabel(
             tr("Ductus reads tables (CSV, TSV, JSON Lines, xlsx), folders of documents (text, docx, odt, PDF, "
                "HTML, TEI), raw mail, and the GxG and PAN "
                "corpora, also in a zip or tar archive. You can drop a file or a folder on this window.") +
             ' ' + tr("A table needs a column of text and one of labels.")),
         row({primaryButton(tr("Open folder…"), &dialogs, [&dialogs] { dialogs.chooseFolder(); }),
              pushButton(tr("Open file or study…"), &dialogs, [&dialogs] { dialogs.chooseFile(); }),
              withOptions, Stretch()})});
}

QBoxLayout* welcomeRecent(StudyDialogs& dialogs, const QFontMetrics& metrics)
{
    QBoxLayout* list = column({}, 0, 0);
    for (const QString& path : recentFiles().mid(0, 6)) {
        const QFileInfo file(path);
        const QString name = metrics.elidedText(file.fileName(), Qt::ElideMiddle, welcomeWidth * 2 / 5);
        QLabel* folder = noteLabel(metrics.elidedText(file.path(), Qt::ElideMiddle, welcomeWidth / 2));
        folder->setWordWrap(false);
        list->addLayout(
            row({flatButton(withoutMnemonic(name), &dialogs, [&dialogs, path] { dialogs.open(path); }), folder,
                 Stretch()}));
    }
    return welcomeSection(tr("Recent"), {list});
}

} // namespace

WelcomePage::WelcomePage(StudyDialogs& dialogs)
{
    QBoxLayout* content = column({welcomeHeading(devicePixelRatio()), welcomeSamples(dialogs),
                                  welcomePublished(dialogs), welcomeOpening(dialogs)},
                                 0, cardGap);
    if (!recentFiles().isEmpty())
        content->addLayout(welcomeRecent(dialogs, fontMetrics()));

    auto* holder = new QWidget;
    holder->setLayout(content);
    holder->setFixedWidth(welcomeWidth);
    QBoxLayout* centred = column({Stretch(), row({Stretch(), holder, Stretch()})}, pageMargin);
    centred->addStretch(2);
    auto* sheet = new QWidget;
    sheet->setLayout(centred);
    setWidget(sheet);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

} // namespace ductus
