#include "ui/pages/runs/recipe_editor.h"

#include "core/experiment/recipe_checks.h"
#include "core/experiment/runner.h"
#include "core/study/study.h"
#include "ui/controls/controls.h"
#include "ui/controls/dialogs.h"
#include "ui/pages/runs/recipe_parts.h"

#include <QLineEdit>
#include <QScrollArea>

namespace ductus {

RecipeEditor::RecipeEditor(Study study, const Recipe& recipe, const QStringList& tasks,
                           const QStringList& keptNames, QWidget* parent)
    : QDialog(parent), m_study(std::move(study)), m_takenNames(keptNames + systemsOf(m_study.runs)),
      m_runnable(runnableTaskNames(*m_study.corpus)), m_tasks(tasks.isEmpty() ? m_runnable : tasks),
      m_name(new QLineEdit), m_description(new QLineEdit), m_origin(noteLabel()), m_parts(new QScrollArea),
      m_problem(titleLabel()), m_outlook(noteLabel()),
      m_save(pushButton(tr("&Save as…"), this, [this] { saveAsFile(); })),
      m_keep(pushButton(tr("&Keep"), this, [this] { finish(false); })),
      m_train(pushButton(tr("Tr&ain"), this, [this] { finish(true); }))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Edit recipe"));
    m_name->setFixedWidth(230);
    m_parts->setWidgetResizable(true);
    m_parts->setFrameShape(QFrame::NoFrame);
    m_parts->setFocusPolicy(Qt::NoFocus);
    m_problem->setObjectName("problem");
    m_outlook->setObjectName("outlook");
    m_keep->setToolTip(tr("Adds the recipe to the list, without training it"));
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_recipe.name = text.simplified();
        review();
    });
    connect(m_description, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_recipe.description = text;
        review();
    });

    QPushButton* open = pushButton(tr("&Open…"), this, [this] {
        askForPath(this, tr("Open a recipe"), QFileDialog::ExistingFile,
                   [this](const QString& path) { startFrom(recipeInFile(path)); });
    });
    QPushButton* cancel = pushButton(tr("Cancel"), this, [this] { reject(); });
    // Enter ends a number, and must not start training.
    for (QPushButton* button : {open, m_save, cancel, m_keep, m_train})
        button->setAutoDefault(false);
    QBoxLayout* layout = column({row({labelFor(m_name, tr("&Name")), m_name,
                                      labelFor(m_description, tr("D&escription")), m_description}),
                                 m_origin, m_parts, m_problem, m_outlook,
                                 row({open, m_save, Stretch(), cancel, m_keep, m_train})},
                                pageMargin, 12);
    layout->setStretchFactor(m_parts, 1);
    setLayout(layout);
    resize(1040, 680);
    startFrom(recipe);
}

QString RecipeEditor::unusedName(const QString& original) const
{
    QString name = original + "-edited";
    for (int number = 2; m_takenNames.contains(name); ++number)
        name = original + "-edited-" + QString::number(number);
    return name;
}

void RecipeEditor::startFrom(const Recipe& recipe)
{
    delete m_parts->takeWidget(); // They refer to the recipe that is being replaced.
    m_recipe = recipe;
    m_variant.reset();
    m_origin->setVisible(recipe.followsTask && !m_tasks.isEmpty());
    if (recipe.followsTask && !m_tasks.isEmpty()) {
        m_variant =
            recipe.changes.appliedTo(defaultVariantFor(*m_study.corpus, m_study.corpus->task(m_tasks[0])));
        std::tie(m_recipe.features, m_recipe.learner, m_recipe.training) =
            std::tie(m_variant->features, m_variant->learner, m_variant->training);
        m_origin->setText(tr("%1 has a recipe for each kind of task, and this is the one for %2. What you "
                             "change here changes in each of them, and nothing else does.")
                              .arg(inQuotes(recipe.name), m_tasks[0]));
    }
    if (builtInRecipeNames().contains(recipe.name)) {
        m_recipe.name = unusedName(recipe.name);
        m_recipe.description.clear(); // It would soon be untrue.
    }
    m_name->setText(m_recipe.name);
    m_description->setText(translated(m_recipe.description));
    m_description->setCursorPosition(0);

    const auto onEdit = [this] { review(); };
    QBoxLayout* columns = row(
        {new FamiliesPart(m_recipe.features, onEdit),
         column({new LearnerPart(m_recipe.learner, onEdit), trainingPart(m_recipe.training, onEdit), Stretch()},
                0, 18),
         scopePart()},
        0, 28);
    columns->setStretch(0, 5);
    columns->setStretch(1, 5);
    columns->setStretch(2, 4);
    auto* parts = new QWidget;
    parts->setLayout(columns);
    m_parts->setWidget(parts);
    QWidget* previous = m_description;
    for (QWidget* field : parts->findChildren<QWidget*>()) {
        if ((field->focusPolicy() & Qt::TabFocus) != 0 && field->focusProxy() == nullptr &&
            field->window() == this)
            setTabOrder(std::exchange(previous, field), field);
    }
    review();
}

Recipe RecipeEditor::edited() const
{
    Recipe recipe = m_recipe;
    recipe.followsTask = m_variant.has_value();
    if (m_variant)
        recipe.changes = m_recipe.changes.followedBy(RecipeChanges::between(*m_variant, m_recipe));
    return recipe;
}

QLayout* RecipeEditor::scopePart()
{
    const auto onEdit = [this] { review(); };
    QListWidget* tasks = tickList(m_runnable, m_tasks, onEdit);
    tasks->setAccessibleName(tr("Tasks"));
    const auto tickAll = [this, tasks](const QString& text, Qt::CheckState state) {
        return flatButton(text, this, [tasks, state] {
            for (int index = 0; index < tasks->count(); ++index)
                tasks->item(index)->setCheckState(state);
        });
    };
    QBoxLayout* part = column({row({titleLabel(tr("Tasks")), Stretch(), tickAll(tr("All"), Qt::Checked),
                                    tickAll(tr("None"), Qt::Unchecked)}),
                               tasks});
    part->setStretchFactor(tasks, 2);

    const Column* genres = m_study.corpus->findColumn(attribute::genre);
    const QStringList offered = genres != nullptr ? genres->values : QStringList();
    if (offered.size() > 1 || !m_recipe.genres.isEmpty()) {
        QListWidget* list = tickList(offered, m_recipe.genres, onEdit);
        list->setAccessibleName(tr("Training genres"));
        part->addSpacing(12);
        part->addWidget(titleLabel(tr("Training genres")));
        part->addWidget(noteLabel(tr("With none ticked, each task uses its own")));
        part->addWidget(list, 1);
    }
    return part;
}

QString RecipeEditor::trainingSummary() const
{
    requireOwnName(m_recipe);
    if (m_tasks.isEmpty())
        throw Error(m_runnable.isEmpty() ? tr("This corpus has no task to train on.")
                                         : tr("Tick at least one task."));
    const Corpus& corpus = *m_study.corpus;
    std::vector<Warning> warnings;
    const std::vector<Trial> trials =
        chooseTrials(corpus, {edited()}, chooseTasks(corpus, m_tasks, warnings), warnings);
    QStringList sentences{
        tr("Trains %1 on %2.")
            .arg(inQuotes(m_recipe.system()), counted(sizeOf(trials), "%n task", "%n tasks"))};
    if (std::ranges::any_of(trials, [&](const Trial& trial) {
            return findRun(m_study.runs, m_recipe.system(), trial.task.name) != nullptr;
        }))
        sentences.append(tr("Earlier runs of that name stay in the history."));
    for (const Warning& warning : warnings)
        sentences.append(warning.message);
    return sentences.join(' ');
}

void RecipeEditor::review()
{
    bool isSound = false;
    QString problem;
    try {
        requireSound(m_recipe);
        isSound = true;
        m_outlook->setText(trainingSummary());
    } catch (const Error& error) {
        problem = (error.cause() + ' ' + error.remedy()).trimmed();
    }
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_outlook->setVisible(problem.isEmpty());
    m_save->setEnabled(isSound);
    m_keep->setEnabled(problem.isEmpty());
    m_train->setEnabled(problem.isEmpty());
}

void RecipeEditor::finish(bool trainNow)
{
    accept();
    emit chosen(edited(), m_tasks == m_runnable ? QStringList() : m_tasks, trainNow);
}

void RecipeEditor::saveAsFile()
{
    askWhereToSave(this, tr("Save the recipe"), m_recipe.name + ".toml", tr("Recipes (*.toml)"),
                   [this](const QString& path) {
                       writeOutputFile(destinationFor(m_study, path, true), Purpose::Recipes,
                                       edited().toToml().toUtf8() + '\n');
                   });
}

} // namespace ductus
