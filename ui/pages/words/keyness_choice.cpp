#include "ui/pages/words/keyness_choice.h"

#include "core/questions/answers.h"
#include "ui/controls/controls.h"
#include "ui/documents/filter_bar.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace ductus {

KeynessChoice::KeynessChoice(Workspace& workspace)
    : m_workspace(workspace),
      m_presetBox(comboBox({}, this, [this] { apply(m_presets[m_presetBox->currentIndex()]); })),
      m_first(new FilterBar(workspace, tr("First selection"), {})),
      m_second(new FilterBar(workspace, tr("Second selection"), tr("the rest of the corpus")))
{
    m_presetBox->setMaximumWidth(QWIDGETSIZE_MAX);
    m_presetBox->setPlaceholderText(tr("Choose a comparison…"));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(labelFor(m_presetBox, tr("Preset")), 0, 0);
    grid->addWidget(m_presetBox, 0, 1, 1, 3);
    // A bar grows downwards to show a mistake, and its label stays beside the field.
    const auto addBar = [grid](FilterBar* bar, const QString& caption, int place) {
        QLabel* label = labelFor(bar, caption);
        label->setMinimumHeight(bar->edit()->sizeHint().height());
        grid->addWidget(label, 1, place, Qt::AlignTop);
        grid->addWidget(bar, 1, place + 1, Qt::AlignTop);
    };
    addBar(m_first, tr("Compare"), 0);
    addBar(m_second, tr("with"), 2);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    setFocusProxy(m_first);

    for (const FilterBar* bar : {m_first, m_second}) {
        connect(bar, &FilterBar::changed, this, [this] {
            if (!m_first->text().isEmpty())
                m_link = {};
            showChoice();
            emit changed();
        });
    }
    connect(&workspace.runActions(), &RunActions::runsChanged, this, &KeynessChoice::listPresets);
    connect(&workspace.focus(), &Focus::choiceChanged, this, &KeynessChoice::listPresets);
}

void KeynessChoice::reset()
{
    listPresets();
    apply(m_presets.empty() ? KeynessPreset() : m_presets[0]);
}

void KeynessChoice::choose(const Link& link)
{
    apply({}, link);
}

void KeynessChoice::listPresets()
{
    m_presets = keynessPresets(m_workspace.study(), m_workspace.focus().system());
    QStringList titles;
    for (const KeynessPreset& preset : m_presets)
        titles.append(preset.title);
    setItems(m_presetBox, titles, {});
    m_presetBox->setEnabled(!titles.isEmpty());
    showChoice();
}

void KeynessChoice::apply(const KeynessPreset& preset, const Link& link)
{
    {
        const QSignalBlocker halfway(this);
        m_first->setText(preset.first);
        m_link = link;
    }
    m_second->setText(preset.second);
}

void KeynessChoice::showChoice()
{
    const auto preset = std::ranges::find_if(m_presets, [&](const KeynessPreset& each) {
        return each.first == m_first->text() && each.second == m_second->text();
    });
    m_presetBox->setCurrentIndex(preset == m_presets.end() ? -1 : int(preset - m_presets.begin()));
    m_first->edit()->setPlaceholderText(m_link.isSet() ? m_link.caption : tr("a filter, such as words<10"));
}

bool KeynessChoice::hasFirstSide() const
{
    return m_link.isSet() || !m_first->text().trimmed().isEmpty();
}

QJsonObject KeynessChoice::sides() const
{
    QJsonObject options = m_link.isSet() ? documentOptions(m_link) : QJsonObject{{"filter", m_first->text()}};
    options["second"] = m_second->text();
    return options;
}

void KeynessChoice::showMistake(const FilterError& error)
{
    (dynamic_cast<const SecondFilterError*>(&error) != nullptr ? m_second : m_first)->showMistake(error);
}

} // namespace ductus
