#include "ui/pages/paper/names_editor.h"

#include "core/base/wording.h"
#include "ui/controls/controls.h"
#include "ui/controls/theme.h"
#include "ui/pages/paper/arrangement_list.h"

#include <QBoxLayout>
#include <QLabel>

namespace ductus {

NamesEditor::NamesEditor()
{
    QBoxLayout* layout = column(
        {noteLabel(tr("These hold in every figure and table, on screen too. Double-click a name to change it."),
                   type_scale::small)},
        0, cardGap);
    setLayout(layout);
    m_classes = addList(tr("Classes"), &DisplayNames::classes);
    m_genres = addList(tr("Genres"), &DisplayNames::genres);
    m_systems = addList(tr("Systems"), &DisplayNames::systems);
    m_tasks = addList(tr("Tasks"), &DisplayNames::tasks);
    layout->addStretch();
}

ArrangementList* NamesEditor::addList(const QString& title, Arrangement DisplayNames::*kind)
{
    auto* list = new ArrangementList(title);
    layout()->addWidget(list);
    connect(list, &ArrangementList::changed, this, [this, kind](const Arrangement& arrangement) {
        m_names.*kind = arrangement;
        emit changed(m_names);
    });
    return list;
}

void NamesEditor::showNames(const Study& study, const DisplayNames& names)
{
    constexpr int mostListed = 2000;
    m_names = names;
    const auto fill = [](ArrangementList* list, const QStringList& own, const Arrangement& arrangement) {
        const QStringList keys = arrangement.sorted(own.mid(0, mostListed));
        list->showItems({keys, keys, true}, arrangement);
    };
    const Column* genres = study.corpus->findColumn(attribute::genre);
    QStringList systems = systemsOf(study.runs);
    for (const PublishedScore& score : study.published)
        systems.append(score.system);
    systems.removeDuplicates();
    fill(m_classes, study.corpus->classes().values, names.classes);
    fill(m_genres, genres != nullptr ? genres->values : QStringList(), names.genres);
    fill(m_systems, systems, names.systems);
    fill(m_tasks, study.corpus->taskNames(), names.tasks);
}

} // namespace ductus
