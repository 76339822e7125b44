#include "ui/documents/filter_bar.h"

#include "core/base/wording.h"
#include "core/study/study_filter.h"
#include "core/text/decoding.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/controls/theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>
#include <QMenu>
#include <QStringListModel>
#include <QToolButton>

namespace ductus {
namespace {

/// Shows all that its model holds, whatever is typed.
class Offers : public QCompleter {
public:
    using QCompleter::QCompleter;

    QStringList splitPath(const QString& /*typed*/) const override { return {QString()}; }
};

} // namespace

FilterBar::FilterBar(Workspace& workspace, const QString& name, const QString& placeholder)
    : m_workspace(workspace), m_edit(new QLineEdit), m_line(row({m_edit})), m_mistake(noteLabel()),
      m_completing(workspace.jobs())
{
    m_edit->setAccessibleName(name);
    m_edit->setPlaceholderText(placeholder);
    m_edit->setClearButtonEnabled(true);
    m_edit->setToolTip(
        tr("<qt>Every term must hold:<br><tt>genre:diary,twitter</tt> one of these "
           "values<br><tt>words&lt;10</tt> a number<br>"
           "<tt>dunque</tt>, <tt>\"a phrase\"</tt>, <tt>andat*</tt>, <tt>/regex/</tt> in the text<br>"
           "<tt>task:cross-* correct:no</tt> a run's outcome<br><tt>tag:irony</tt>, <tt>audit:leak</tt>, "
           "<tt>saved:NAME</tt><br><tt>-set:test</tt> not</qt>"));
    // Its unfiltered mode would choose an offer by itself, which Enter would then take for what was typed.
    auto* completer = new Offers(new QStringListModel(this), this);

    m_edit->setCompleter(completer);
    m_mistake->setObjectName("mistake");
    m_mistake->setTextFormat(Qt::RichText);
    m_mistake->hide();
    setLayout(column({m_line, m_mistake}, 0, 4));
    setFocusProxy(m_edit);

    m_pause.setSingleShot(true);
    m_pause.setInterval(350);
    connect(m_edit, &QLineEdit::textEdited, this, &FilterBar::complete);
    connect(m_edit, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_edit, &QLineEdit::returnPressed, &m_completing, &Worker::drop);
    connect(m_edit, &QLineEdit::returnPressed, this, &FilterBar::announceChange);
    connect(&m_pause, &QTimer::timeout, this, &FilterBar::announceChange);
}

void FilterBar::offerSaving()
{
    auto* button = new QToolButton;
    QMenu* menu = attachMenu(button, tr("Saved"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillSavedMenu(menu); });
    m_line->addWidget(button);
}

void FilterBar::fillSavedMenu(QMenu* menu)
{
    const QMap<QString, QString> saved = m_workspace.study().annotations.filters;
    menu->clear();
    for (const auto& [name, filter] : saved.asKeyValueRange())
        menu->addAction(withoutMnemonic(name), this, [this, recalled = filter] { setText(recalled); });
    menu->addSeparator();
    QAction* save = menu->addAction(tr("&Save this filter…"), this, [this, saved] {
        askForName(this, tr("Name of the filter:"), saved.keys(), [this](const QString& name) {
            m_workspace.annotator().annotate({{Edit::SaveFilter, normalised(name), {}, text().trimmed()}});
        });
    });
    save->setEnabled(!text().trimmed().isEmpty() && m_mistake->isHidden());
    for (const QString& name : saved.keys(text().trimmed()))
        menu->addAction(tr("&Remove %1").arg(withoutMnemonic(inQuotes(name))), this, [this, name] {
            m_workspace.annotator().annotate({{Edit::SaveFilter, name}});
        });
}

QString FilterBar::text() const
{
    return m_edit->text();
}

void FilterBar::setText(const QString& text)
{
    m_edit->setText(text);
    announceChange();
}

void FilterBar::announceChange()
{
    m_pause.stop();
    m_mistake->hide();
    emit changed();
}

void FilterBar::complete()
{
    auto* offers = static_cast<QStringListModel*>(m_edit->completer()->model());
    m_completing.drop();
    if (m_edit->cursorPosition() < text().size()) {
        offers->setStringList({});
        return;
    }
    // Those that still fit stay until the new ones come, which spares a flicker.
    QStringList fitting = offers->stringList();
    fitting.removeIf(
        [typed = text()](const QString& offer) { return offer == typed || !offer.startsWith(typed); });
    offers->setStringList(fitting);
    m_completing.start(
        tr("Filtering"),
        [study = m_workspace.study(), typed = text(), system = m_workspace.focus().system()](const Job&) {
            return studyCompletions(study, typed, system);
        },
        [this, offers](const QStringList& completions) {
            offers->setStringList(completions);
            if (m_edit->hasFocus() || m_edit->completer()->popup()->isVisible())
                m_edit->completer()->complete();
        });
}

void FilterBar::showMistake(const Error& error)
{
    QString place;
    if (const auto* mistake = dynamic_cast<const FilterError*>(&error)) {
        const Span span = mistake->span();
        QColor mark = Theme().colour({Ink::Accent});
        mark.setAlphaF(0.4F); // So it suits either theme.
        place = text().left(span.begin).right(60).toHtmlEscaped() +
                "<b style='background-color:" + mark.name(QColor::HexArgb) + "'>" +
                text().mid(span.begin, std::min(span.length(), 80)).toHtmlEscaped() + "</b>" +
                text().mid(span.end, 40).toHtmlEscaped() + "<br>";
    }
    m_mistake->setText(place + error.message().toHtmlEscaped());
    m_mistake->show();
}

} // namespace ductus
