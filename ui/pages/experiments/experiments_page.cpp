#include "ui/pages/experiments/experiments_page.h"

#include "core/base/registry.h"
#include "core/corpus/task_design.h"
#include "core/experiment/recipe_lookup.h"
#include "core/report/experiments/grid_sheet.h"
#include "ui/pages/experiments/name_choice.h"
#include "ui/sheets/sheet_view.h"

#include <QLineEdit>
#include <QTabBar>

namespace ductus {

ExperimentsPage::ExperimentsPage(Workspace& workspace)
    : SheetPage(workspace), m_views(tabBar({tr("Families × learners"), tr("Ablation"), tr("Sweep")}, this,
                                           [this] {
                                               m_chosen.reset();
                                               invalidate();
                                           })),
      m_families(new NameChoice(tr("Families"))), m_learners(new NameChoice(tr("Learners"))),
      m_recipe(comboBox({}, this, [this] { offerOptions(); })),
      m_option(comboBox({}, this, [this] { suggestValues(); })), m_values(new QLineEdit),
      m_sets(comboBox({tr("Development sets"), tr("Test sets")}, this, [this] { invalidate(); })),
      m_task(comboBox({}, this, [] {})), m_start(primaryButton(tr("R&un"), this, [this] { start(); })),
      m_train(pushButton(tr("Tr&ain as a system"), this,
                         [this] {
                             if (const auto& outcome = m_outcomes[m_views->currentIndex()]; outcome && m_chosen)
                                 this->workspace().runActions().train(*m_chosen, outcome->tasks);
                         })),
      m_chosenName(noteLabel()), m_running(workspace.jobs())
{
    m_running.setPrecious(true);
    for (const Family& family : families())
        m_families->addName(family.name, family.help, defaultGridFamilies().contains(family.name));
    for (const Learner& learner : learners())
        m_learners->addName(learner.name, learner.help, defaultGridLearners().contains(learner.name));
    addControls({m_views});
    m_pairingRow = addControls({m_families, m_learners, Stretch()});
    m_recipeRow = addControls({labelFor(m_recipe, tr("&Recipe")), m_recipe, Stretch()});
    m_values->setPlaceholderText(tr("Separated by commas"));
    m_option->setMinimumContentsLength(26);
    m_sweepRow =
        addControls({labelFor(m_option, tr("&Option")), m_option, labelFor(m_values, tr("Va&lues")), m_values});
    addControls({labelFor(m_sets, tr("&Score on")), m_sets, labelFor(m_task, tr("Tas&ks")), m_task, m_start,
                 Stretch()});
    m_chosenName->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_trainRow = addControls({m_train, m_chosenName});

    for (const NameChoice* choice : {m_families, m_learners})
        connect(choice, &NameChoice::changed, this, &ExperimentsPage::enableButtons);
    connect(&workspace.storage(), &Storage::changingChanged, this, &ExperimentsPage::enableButtons);
    connect(view(), &SheetView::linkActivated, this, &ExperimentsPage::chooseEntry);
    connect(&m_running, &Worker::busyChanged, this, &ExperimentsPage::enableButtons);
    connect(&m_running, &Worker::cancelled, this, &ExperimentsPage::invalidate);
    connect(&m_running, &Worker::failed, this,
            [this](const Error& error) { view()->showAdvice(error.message()); });
}

bool ExperimentsPage::isAblation() const
{
    return m_views->currentIndex() == 1;
}

bool ExperimentsPage::isSweep() const
{
    return m_views->currentIndex() == 2;
}

bool ExperimentsPage::isDevelopment() const
{
    return m_sets->currentIndex() == 0;
}

CorpusPtr ExperimentsPage::scoredCorpus()
{
    if (isDevelopment() && !m_development)
        m_development = std::make_shared<const Corpus>(developmentCorpus(*study().corpus));
    return isDevelopment() ? m_development : study().corpus;
}

void ExperimentsPage::reset()
{
    SheetPage::reset();
    m_running.drop();
    m_development.reset();
    m_outcomes = {};
    m_chosen.reset();
    m_sets->setCurrentIndex(0);
}

void ExperimentsPage::offerTasks()
{
    setItems(m_task, QStringList{tr("all")} + scoredCorpus()->taskNames(), m_task->currentText());
}

void ExperimentsPage::offerOptions()
{
    if (!isSweep() || study().corpus->tasks.empty())
        return;
    const Corpus& corpus = *study().corpus;
    const QString before = m_option->currentText();
    m_options =
        sweepableOptions(recipeFor(findRecipe(m_recipe->currentText(), study().runs), corpus, corpus.tasks[0]));
    const QStringList names = namesOf(m_options);
    setItems(m_option, names, names.contains(before) ? before : names.filter(".max_features").value(0));
    if (m_option->currentText() != before)
        suggestValues();
}

void ExperimentsPage::suggestValues()
{
    const OptionSpec& spec = m_options[m_option->currentIndex()];
    m_option->setToolTip(tooltipText(spec.help));
    m_values->setText(spec.name.endsWith(".max_features")         ? "100, 200, 500, 1000, 2000"
                      : spec.fallback.typeId() == QMetaType::Bool ? "false, true"
                                                                  : spec.choices.join(", "));
}

void ExperimentsPage::enableButtons()
{
    const bool hasPairings = !m_families->chosen().isEmpty() && !m_learners->chosen().isEmpty();
    m_start->setEnabled(!m_running.isBusy() && m_task->count() > 1 &&
                        (isAblation() || isSweep() || hasPairings));
    m_train->setEnabled(m_chosen && !workspace().storage().isChanging());
    if (!m_chosen)
        m_chosenName->setText(tr("Click a cell to read its errors and to choose its recipe."));
    else if (systemsOf(study().runs).contains(m_chosen->system()))
        m_chosenName->setText(tr("%1 is among the systems on the Runs page.").arg(m_chosen->system()));
    else
        m_chosenName->setText(m_chosen->system());
}

void ExperimentsPage::refresh()
{
    offerTasks();
    setItems(m_recipe, recipeNames(study().runs), m_recipe->currentText());
    offerOptions();
    enableButtons();
    const std::optional<Outcome>& outcome = m_outcomes[m_views->currentIndex()];
    m_pairingRow->setVisible(!isAblation() && !isSweep());
    m_recipeRow->setVisible(isAblation() || isSweep());
    m_sweepRow->setVisible(isSweep());
    m_trainRow->setVisible(outcome && !m_running.isBusy());
    if (m_running.isBusy()) {
        view()->showAdvice(tr("Working. Results appear here when they are ready."));
    } else if (outcome) {
        view()->showSheet(outcome->sheet);
    } else if (m_task->count() == 1) {
        view()->showAdvice(
            study().corpus->tasks.empty()
                ? tr("There is nothing to train: that needs labelled documents of at least two classes.")
                : tr("No task can be scored without its test set."));
    } else {
        const QString what =
            isAblation() ? tr("An ablation trains the recipe without each of its feature families in turn.")
            : isSweep()
                ? tr("A sweep trains the recipe with each value of one option, such as the number of words.")
                : tr("This experiment trains each chosen feature family with each chosen learner.");
        view()->showAdvice(what + '\n' +
                           (isDevelopment()
                                ? tr("Development scores come from training and validation documents only.")
                                : tr("Whatever is chosen by test scores will look better than it is.")));
    }
}

void ExperimentsPage::start()
{
    const GridRequest request{.families = m_families->chosen(),
                              .learners = m_learners->chosen(),
                              .tasks = m_task->currentIndex() == 0 ? QStringList()
                                                                   : QStringList{m_task->currentText()},
                              .isDevelopment = isDevelopment()};
    m_chosen.reset();
    m_running.start(
        tr("Training"),
        [request, corpus = scoredCorpus(),
         name = isAblation() || isSweep() ? m_recipe->currentText() : QString(),
         option = isSweep() ? m_option->currentText() : QString(), values = sweptValuesIn(m_values->text()),
         runs = study().runs](const Job& job) {
            GridRequest whole = request;
            if (!option.isEmpty())
                whole.sweep = {findRecipe(name, runs), option, values};
            else if (!name.isEmpty())
                whole.ablated = findRecipe(name, runs);
            std::vector<Warning> warnings;
            Outcome outcome{runGrid(*corpus, whole, warnings, job), {}, request.tasks};
            outcome.sheet =
                worded([corpus, grid = outcome.grid, scores = scoreGrid(*corpus, outcome.grid, job)](
                           const Job&) { return gridSheet(*corpus, grid, scores); },
                       job);
            for (const Warning& warning : warnings)
                outcome.sheet.blocks.emplace(outcome.sheet.blocks.begin() + 1, Remark{warning.message});
            return outcome;
        },
        [this, shown = m_views->currentIndex()](Outcome outcome) {
            m_outcomes[shown] = std::move(outcome);
            invalidate();
        });
    invalidate();
}

void ExperimentsPage::chooseEntry(const Link& link)
{
    const std::optional<Outcome>& outcome = m_outcomes[m_views->currentIndex()];
    m_chosen.reset();
    if (outcome && link.run)
        m_chosen = outcome->grid.entries[link.detail.toInt()].recipe;
    enableButtons();
}

} // namespace ductus
