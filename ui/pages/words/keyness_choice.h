#pragma once

#include "core/study/compared_selections.h"
#include "ui/session/workspace.h"

#include <QJsonObject>
#include <QWidget>

class QComboBox;

namespace ductus {

class FilterBar;

/// The two selections that keyness compares: a preset, two filters, or a link's documents against a filter.
class KeynessChoice : public QWidget {
    Q_OBJECT

public:
    explicit KeynessChoice(Workspace& workspace);

    /// Goes back to the first preset of the open study.
    void reset();
    /// The link's documents against the rest, until a first filter is typed.
    void choose(const Link& link);
    bool hasFirstSide() const;
    /// As the options of a question.
    QJsonObject sides() const;
    void showMistake(const FilterError& error);

signals:
    void changed();

private:
    void listPresets();
    void apply(const KeynessPreset& preset, const Link& link = {});
    void showChoice();

    Workspace& m_workspace;
    QComboBox* m_presetBox;
    FilterBar* m_first;
    FilterBar* m_second;
    std::vector<KeynessPreset> m_presets;
    Link m_link;
};

} // namespace ductus
