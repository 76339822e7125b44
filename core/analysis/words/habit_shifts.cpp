#include "core/analysis/words/habit_shifts.h"

#include "core/base/wording.h"
#include "core/metrics/significance.h"
#include "core/metrics/two_samples.h"
#include "core/text/contacts.h"
#include "core/text/layout.h"
#include "core/text/tokens.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace ductus {
namespace {

/// Empty if the line has no word. A contact counts as its tag, since no part of it must be shown.
QString outermostWord(const QString& text, bool closing)
{
    constexpr int reach = 200;
    const QStringView whole = (closing ? lastLine(text) : firstLine(text)).in(text);
    const QString line = withContactsMasked((closing ? whole.right(reach) : whole.left(reach)).toString());
    std::vector<Token> tokens = tokenise(line);
    std::erase_if(tokens, [](const Token& token) { return !token.isWord(); });
    return tokens.empty() ? QString() : (closing ? tokens.back() : tokens.front()).in(line).toString();
}

} // namespace

Pattern HabitShift::pattern() const
{
    const QString escaped = QRegularExpression::escape(word);
    return {isClosing ? QString(escaped + R"((?=\W*\z))") : QString(R"((?<=\A\W{0,40}))" + escaped),
            Pattern::Regex, true};
}

QString HabitShift::clause() const
{
    const bool rises = change() > 0;
    const QString more =
        rises ? tr("%1 of %2 test documents").arg(formatCount(sizeOf(test)), formatCount(testSize))
              : tr("%1 of %2 training documents").arg(formatCount(sizeOf(training)), formatCount(trainingSize));
    const QString habit = (isClosing ? tr("%1 end in %2") : tr("%1 begin with %2")).arg(more, inQuotes(word));
    if ((rises ? training : test).empty())
        return (rises ? tr("%1, and no training document does") : tr("%1, and no test document does"))
            .arg(habit);
    return rises ? tr("%1, against %2 of %3 in training")
                       .arg(habit, formatCount(sizeOf(training)), formatCount(trainingSize))
                 : tr("%1, against %2 of %3 in test")
                       .arg(habit, formatCount(sizeOf(test)), formatCount(testSize));
}

std::vector<HabitShift> habitShiftsOf(const Corpus& corpus, const Selection& training, const Selection& test,
                                      const Job& job)
{
    std::map<std::pair<bool, QString>, std::array<Selection, 2>> users;
    for (const int side : {0, 1}) {
        for (const int document : side == 0 ? training : test) {
            job.throwIfCancelled();
            const QString text =
                corpus.conventions.isRawMail ? ownText(corpus.text(document)) : corpus.text(document);
            for (const bool closing : {false, true})
                users[{closing, outermostWord(text, closing)}][side].push_back(document);
        }
    }
    std::erase_if(users, [](const auto& entry) {
        constexpr int fewestUses = 3;
        return entry.first.second.isEmpty() || sizeOf(entry.second[0]) + sizeOf(entry.second[1]) < fewestUses;
    });

    const Selection trainingUnits = corpus.groups.oneOfEach(training, corpus.classes().codes);
    const Selection testUnits = corpus.groups.oneOfEach(test, corpus.classes().codes);
    const auto among = [](const Selection& documents, const Selection& units) {
        return sizeOf(where(documents, [&](int document) { return positionIn(units, document) >= 0; }));
    };
    std::vector<HabitShift> shifts;
    for (auto& [habit, sides] : users) {
        job.throwIfCancelled();
        const int before = among(sides[0], trainingUnits);
        const int after = among(sides[1], testUnits);
        const double p = sizeOf(users) *
                         fisherExact(before, sizeOf(trainingUnits) - before, after, sizeOf(testUnits) - after);
        if (p < significanceLevel)
            shifts.push_back({habit.second, habit.first, std::move(sides[0]), std::move(sides[1]),
                              sizeOf(training), sizeOf(test), p});
    }
    std::ranges::stable_sort(shifts, std::greater(), [](const HabitShift& shift) {
        return std::pair(shift.change() >= majorChange, std::abs(shift.change()));
    });
    return shifts;
}

} // namespace ductus
