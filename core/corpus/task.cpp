#include "core/corpus/task.h"

#include <array>

namespace ductus {

Selection Task::training() const
{
    Selection all;
    for (const Fold& fold : folds)
        all = united(all, fold.training);
    return all;
}

Selection Task::test() const
{
    Selection all;
    for (const Fold& fold : folds)
        all = united(all, fold.test);
    return all;
}

QString nameOf(TaskKind kind)
{
    constexpr std::array names{QT_TR_NOOP("closed"), QT_TR_NOOP("open"), QT_TR_NOOP("verification")};
    return names[int(kind)];
}

QString nameOf(Setting setting)
{
    constexpr std::array names{"split", "in-genre", "cross-genre", "cross-validation"};
    return names[int(setting)];
}

} // namespace ductus
