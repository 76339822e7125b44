#include "ui/shell/view_history.h"

#include "ui/pages/page.h"
#include "ui/shell/navigation.h"

#include <QApplication>
#include <QMouseEvent>

namespace ductus {

bool ViewHistory::View::hasSameChoices(const View& other) const
{
    return page == other.page && system == other.system && task == other.task && subject == other.subject;
}

bool ViewHistory::View::isSamePlace(const View& other) const
{
    const Link& own = *contents.link;
    const Link& others = *other.contents.link;
    return hasSameChoices(other) && own.caption == others.caption &&
           (!own.isSet() || &own == &others ||
            (own.system == others.system && own.documents == others.documents));
}

bool ViewHistory::View::continues(const View& earlier) const
{
    // Reading down a concordance opens a link for every line.
    const auto isHit = [](const Link& link) { return link.documents.size() == 1 && !link.marked.empty(); };
    return isSamePlace(earlier) ||
           (hasSameChoices(earlier) &&
            (!contents.link->isSet() || (isHit(*contents.link) && isHit(*earlier.contents.link))));
}

ViewHistory::ViewHistory(Workspace& workspace, Navigation* navigation, DocumentPanel* panel, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_navigation(navigation), m_panel(panel), m_back(tr("&Back")),
      m_forward(tr("&Forward"))
{
    m_back.setShortcuts(QKeySequence::Back);
    m_forward.setShortcuts(QKeySequence::Forward);
    connect(&m_back, &QAction::triggered, this, [this] { step(m_earlier, m_later); });
    connect(&m_forward, &QAction::triggered, this, [this] { step(m_later, m_earlier); });
    QApplication::instance()->installEventFilter(this);
    offerSteps();

    m_recording.setSingleShot(true);
    connect(&m_recording, &QTimer::timeout, this, &ViewHistory::record);
    const auto recordSoon = [this] { m_recording.start(0); };
    connect(navigation, &QListWidget::currentRowChanged, this, recordSoon);
    for (const Page* page : navigation->pages())
        connect(page, &Page::subjectChanged, this, recordSoon);
    connect(&workspace.focus(), &Focus::choiceChanged, this, recordSoon);
    connect(&workspace.requests(), &Requests::linkOpened, this, recordSoon);
    connect(panel, &DocumentPanel::closed, this, recordSoon);
    connect(&workspace.focus(), &Focus::currentDocumentChanged, this, recordSoon);
    connect(&workspace.runActions(), &RunActions::runsChanged, this, &ViewHistory::forgetOldPredictions);
    connect(&workspace, &Workspace::opened, this, [this, recordSoon] {
        m_earlier.clear();
        m_later.clear();
        m_current = {};
        offerSteps();
        recordSoon();
    });
}

ViewHistory::View ViewHistory::present() const
{
    Page* page = m_navigation->currentPage();
    return {page, m_workspace.focus().system(), m_workspace.focus().task(), page->subject(),
            m_panel->contents()};
}

void ViewHistory::record()
{
    constexpr int maxSteps = 50;
    m_recording.stop();
    const View last = std::exchange(m_current, present());
    if (last.page != nullptr && !m_current.continues(last)) {
        m_earlier.push_back(last);
        m_later.clear();
    }
    if (sizeOf(m_earlier) > maxSteps)
        m_earlier.erase(m_earlier.begin());
    offerSteps();
}

void ViewHistory::step(std::vector<View>& from, std::vector<View>& to)
{
    record();
    if (from.empty())
        return;
    to.push_back(m_current);
    restore(from.back());
    from.pop_back();
    m_current = present();
    offerSteps();
}

void ViewHistory::restore(const View& view)
{
    if (view.system != m_workspace.focus().system() || view.task != m_workspace.focus().task())
        m_workspace.focus().choose(view.system, view.task);
    if (view.page->subject() != view.subject)
        view.page->setSubject(view.subject);
    m_navigation->showPage(view.page);
    m_panel->showContents(view.contents);
}

void ViewHistory::forgetOldPredictions()
{
    for (std::vector<View>* views : {&m_earlier, &m_later}) {
        for (View& view : *views) {
            if (!view.contents.link->system.isEmpty())
                view.contents = {};
            if (view.system.isEmpty()) {
                view.system = m_workspace.focus().system();
                view.task = m_workspace.focus().task();
            }
        }
    }
    m_current = present();
    offerSteps();
}

void ViewHistory::offerSteps()
{
    for (std::vector<View>* views : {&m_earlier, &m_later}) {
        while (!views->empty() && views->back().isSamePlace(m_current))
            views->pop_back();
    }
    m_back.setEnabled(!m_earlier.empty());
    m_forward.setEnabled(!m_later.empty());
}

bool ViewHistory::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonDblClick &&
        type != QEvent::MouseButtonRelease)
        return false;
    const Qt::MouseButton button = static_cast<QMouseEvent*>(event)->button();
    const auto* widget = qobject_cast<QWidget*>(watched);
    if ((button != Qt::BackButton && button != Qt::ForwardButton) || widget == nullptr ||
        widget->window() != m_panel->window())
        return false;
    if (type == QEvent::MouseButtonRelease)
        (button == Qt::BackButton ? m_back : m_forward).trigger();
    return true;
}

} // namespace ductus
