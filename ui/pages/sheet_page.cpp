#include "ui/pages/sheet_page.h"

#include "core/questions/answers.h"
#include "ui/sheets/sheet_view.h"

#include <QTimer>

namespace ductus {

SheetPage::SheetPage(Workspace& workspace)
    : Page(workspace), m_view(new SheetView(workspace)), m_controls(column({}, 0, 0))
{
    QBoxLayout* layout = column({m_controls, m_view}, 0, 0);
    layout->setStretchFactor(m_view, 1);
    setLayout(layout);
    connect(&worker(), &Worker::failed, this,
            [this](const Error& error) { m_view->showAdvice(error.message()); });
    connect(&worker(), &Worker::cancelled, this,
            [this] { m_view->showAdvice(tr("Cancelled."), tr("Try again"), [this] { invalidate(); }); });
    connect(&workspace.storage(), &Storage::changingChanged, this, [this] {
        if (study().runs.empty())
            invalidate();
    });
}

QWidget* SheetPage::addControls(const std::vector<LayoutItem>& controls)
{
    auto* holder = new QWidget;
    holder->setLayout(row(controls));
    holder->setContentsMargins(pageMargin, m_controls->count() == 0 ? 10 : 6, pageMargin, 0);
    m_controls->addWidget(holder);
    return holder;
}

void SheetPage::ask(const Question& question)
{
    compute([answers = Answers(study()), question](const Job& job) { return answers.to(question, job); },
            question);
}

void SheetPage::compute(const Analysis& analyse, const Question& question)
{
    // The old sheet stays through a short wait, which spares a flicker, but not through a long one.
    constexpr int shortWaitMilliseconds = 250;
    QTimer::singleShot(shortWaitMilliseconds, this, [this] {
        if (worker().isBusy())
            m_view->showAdvice(tr("Computing…"));
    });
    worker().start(
        tr("Computing"),
        [analyse, question, names = workspace().annotator().displayNames()](const Job& job) {
            return worded(analyse(job), job, names, question);
        },
        [this](Sheet sheet) { m_view->showSheet(std::move(sheet)); });
}

void SheetPage::adviseTraining()
{
    if (workspace().storage().isChanging())
        m_view->showAdvice(tr("Working. Results appear here when they are ready."));
    else if (study().corpus->tasks.empty())
        m_view->showAdvice(
            tr("There is nothing to train: that needs labelled documents of at least two classes."));
    else
        m_view->showAdvice(tr("There are no results yet."), tr("Train the default recipe"),
                           [this] { workspace().runActions().train(); });
    if (!workspace().storage().isChanging() && !study().corpus->tasks.empty())
        m_view->addAdviceButton(tr("Import predictions…"),
                                [this] { emit workspace().requests().importWanted(); });
}

void SheetPage::reset()
{
    m_view->showAdvice({});
}

} // namespace ductus
