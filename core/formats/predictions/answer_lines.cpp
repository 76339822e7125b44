#include "core/formats/predictions/answer_lines.h"

#include "core/base/wording.h"
#include "core/formats/tables/records.h"

#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

/// Keys if one set has that size. Several must have the same ids, and the file's name or the user then chooses.
QStringList idsOfTestSetWith(int size, const Corpus& corpus, const QString& file)
{
    std::vector<Selection> sets;
    QStringList sizes;
    for (const Task& task : corpus.tasks) {
        const Selection test = task.test();
        sizes.append(task.name + " (" + formatCount(sizeOf(test)) + ')');
        if (sizeOf(test) == size && std::ranges::find(sets, test) == sets.end())
            sets.push_back(test);
    }
    const auto hasFirstsIds = [&](const Selection& set) {
        return std::ranges::equal(set, sets[0],
                                  [&](int one, int other) { return corpus.ids[one] == corpus.ids[other]; });
    };
    if (sets.empty() || !std::ranges::all_of(sets, hasFirstsIds))
        throw Error({file, 1},
                    tr("The file has %1 and no ids, which fits no one test set: %2.")
                        .arg(counted(size, "%n answer", "%n answers"), listed(sizes)),
                    tr("Give one answer for each test document, or put its id before each."));
    QStringList ids;
    for (const int document : sets[0])
        ids.append(sets.size() == 1 ? corpus.key(document) : corpus.ids[document]);
    return ids;
}

} // namespace

std::optional<Submission> parseAnswerLines(const Corpus& corpus, const QString& file, const QString& text)
{
    QSet<QString> classes;
    for (const QString& name : corpus.classes().values)
        classes.insert(name.toCaseFolded());
    const HeaderTest isHeading =
        hasAnyHeading({corpus.target, "label", "predicted", "prediction", "predictions", "pred"});
    Submission submission{.file = file};
    int known = 0;
    int number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        const QString answer = classOfAnswer(corpus, idIn(line.toString()).remove("__label__"));
        const bool isClass = classes.contains(answer.toCaseFolded());
        known += int(isClass);
        if (!answer.isEmpty() && (number > 1 || isClass || !isHeading({answer})))
            submission.rows.push_back({number, {}, answer});
    }
    if (2 * known <= sizeOf(submission.rows))
        return {};
    const QStringList ids = idsOfTestSetWith(sizeOf(submission.rows), corpus, file);
    for (int index = 0; index < ids.size(); ++index)
        submission.rows[index].id = ids[index];
    return submission;
}

QString classOfAnswer(const Corpus& corpus, const QString& answer)
{
    const QMap<QString, QString>& names = corpus.reading.classNames;
    return names.isEmpty() || corpus.classes().values.contains(answer) ? answer
                                                                       : names.value(idIn(answer), answer);
}

} // namespace ductus
