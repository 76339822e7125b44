#include "core/analysis/audit/audit.h"
#include "core/analysis/audit/audit_input.h"
#include "core/analysis/words/habit_shifts.h"
#include "core/base/wording.h"
#include "core/metrics/significance.h"

#include <algorithm>
#include <cmath>

namespace ductus {
namespace {

Finding habitShiftsIn(const AuditInput& input, const AuditSplit& split)
{
    constexpr int fewestDocuments = 5;
    const Column& classes = input.corpus.classes();
    const std::vector<Selection> trained = classes.split(split.training);
    const std::vector<Selection> tested = classes.split(split.test);
    const std::vector<int> examined = where(indices(sizeOf(trained)), [&](int code) {
        return std::min(sizeOf(trained[code]), sizeOf(tested[code])) >= fewestDocuments;
    });
    std::vector<std::pair<int, HabitShift>> found;
    for (const int code : examined) {
        std::vector<HabitShift> shifts = habitShiftsOf(input.corpus, trained[code], tested[code], input.job);
        if (!shifts.empty() && std::abs(shifts[0].change()) >= majorChange &&
            shifts[0].p * sizeOf(examined) < significanceLevel)
            found.emplace_back(code, std::move(shifts[0]));
    }
    if (found.empty())
        return {};

    // A habit that is dropped touches the test documents that lack it.
    const auto touched = [&](const std::pair<int, HabitShift>& each) {
        return each.second.change() > 0 ? each.second.test : without(tested[each.first], each.second.test);
    };
    std::ranges::stable_sort(found, std::greater(), [&](const auto& each) { return touched(each).size(); });
    Finding finding;
    for (const auto& each : found)
        finding.instances.push_back({classes.values[each.first],
                                     [&] { return each.second.clause(); },
                                     touched(each),
                                     {each.second.pattern()}});
    finding.documents = documentsOfAll(finding.instances);
    finding.share = ratio(sizeOf(finding.documents), sizeOf(split.test));
    finding.summary = [&] {
        return tr("%1 a habit between training and test. For %2, %3.")
            .arg(counted(sizeOf(found), "%n class changes", "%n classes change"),
                 classes.values[found[0].first], found[0].second.clause());
    };
    return finding;
}

std::vector<Finding> findHabitShifts(const AuditInput& input)
{
    return input.inEachSplit([&](const AuditSplit& split) { return habitShiftsIn(input, split); });
}

} // namespace

Check habitShiftCheck()
{
    return {"habit-shift",
            tr("A class whose documents begin or end with one word at rates that differ by at least 50 points "
               "between training and test, by Fisher's exact test with Bonferroni's correction over words and "
               "classes. A model that learned the habit is misled."),
            1,
            findHabitShifts,
            tr("Class"),
            tr("Changed habits")};
}

} // namespace ductus
