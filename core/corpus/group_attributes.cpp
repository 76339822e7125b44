#include "core/corpus/group_attributes.h"

#include "core/base/random.h"
#include "core/corpus/task_design.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// The documents of the largest set and genre. A file for each set and class must not pass for many values.
Selection largestPart(const Corpus& corpus, Selection documents)
{
    for (const QString& name : {attribute::set, attribute::genre}) {
        const Column* column = name == corpus.target ? nullptr : corpus.findColumn(name);
        if (column != nullptr && !column->values.isEmpty())
            documents = std::ranges::max(column->split(documents), {}, &Selection::size);
    }
    return documents;
}

Column fileStems(const Corpus& corpus, const Job& job)
{
    static const QRegularExpression lastNumber(R"(\d+[)\]]?(\.\pL+)?$)");
    const Column& files = corpus.column(attribute::file);
    QStringList stems = files.values;
    stems.replaceInStrings(lastNumber, {});
    Column column = Column::fromValues(workInFileName, stems, job);
    std::vector<int> codes = files.codes;
    for (int& code : codes)
        code = code == Column::missing ? code : column.codes[code];
    column.codes = std::move(codes);
    return column;
}

/// Measurements and ratings follow a class too, but name nobody.
bool isQuantity(const Column& column)
{
    static const QRegularExpression number(R"(^[-+]?\d*[.,]?\d+([eE][-+]?\d+)?$)");
    static const QRegularExpression fraction(R"([.,]\d*[1-9])");
    constexpr int longestScale = 11;
    const auto holds = [](const QRegularExpression& form) {
        return [&form](const QString& value) { return value.contains(form); };
    };
    const auto isOnScale = [](const QString& value) { return std::abs(value.toDouble()) < longestScale; };
    return std::ranges::all_of(column.values, holds(number)) &&
           (std::ranges::any_of(column.values, holds(fraction)) ||
            std::ranges::all_of(column.values, isOnScale));
}

/// A finer label, a title such as Mrs, or a name that is sometimes spelt another way has few values more than
/// the classes. Among authors so may their works, but then most authors have several, or the heading says so.
bool outnumbersClasses(const Column& column, const Column& classes, const Selection& documents)
{
    const qsizetype classCount = std::max<qsizetype>(2, classes.valuesIn(documents).size());
    const qsizetype values = column.valuesIn(documents).size();
    if (values >= 2 * classCount)
        return true;
    if (values <= classCount || classes.name != attribute::author)
        return false;
    int withSeveral = 0;
    for (const Selection& members : classes.split(documents))
        withSeveral += column.valuesIn(members).size() > 1 ? sizeOf(members) : 0;
    return 2 * withSeveral > sizeOf(documents) ||
           QStringList{workInFileName, attribute::work, "title", "book", "novel"}.contains(column.name);
}

/// For the average document, the share of the others with its value that have its class too. `labels` lists the
/// documents value by value, and `sizes` says how many each value has.
double agreementWithin(const std::vector<int>& labels, const std::vector<int>& sizes, int classCount)
{
    std::vector<int> counts(classCount);
    double sum = 0;
    std::span rest(labels);
    for (const int size : sizes) {
        double pairs = 0;
        for (const int label : rest.first(size))
            pairs += counts[label]++;
        for (const int label : rest.first(size))
            counts[label] = 0;
        sum += 2 * pairs / (size - 1);
        rest = rest.subspan(size);
    }
    return sum / sizeOf(labels);
}

/// How far the values keep to one class each, from 0 at chance to 1. It is 0 too if the tie is weak, as that of
/// a topic or a year is, or if any of 200 shuffles of the labels shows as much.
double tieToClasses(const Column& column, const Column& classes, const Selection& documents)
{
    constexpr double weakestTie = 0.25;
    constexpr int shuffles = 200;
    constexpr int beyondChance = 20'000; // Among so many documents, no shuffle comes near such a tie.
    std::vector<int> labels;
    std::vector<int> sizes;
    for (const Selection& members : column.split(documents)) {
        if (members.size() < 2)
            continue;
        sizes.push_back(sizeOf(members));
        for (const int document : members)
            labels.push_back(classes.codes[document]);
    }
    if (sizes.size() < 2)
        return 0;
    const int classCount = sizeOf(classes.values);
    const double observed = agreementWithin(labels, sizes, classCount);
    const double chance = agreementWithin(labels, {sizeOf(labels)}, classCount);
    const double tie = ratio(observed - chance, 1 - chance);
    if (!isDefined(tie) || tie < weakestTie)
        return 0;
    Random random(defaultSeed);
    for (int round = 0; round < shuffles && sizeOf(labels) < beyondChance; ++round) {
        random.shuffle(labels);
        if (agreementWithin(labels, sizes, classCount) >= observed)
            return 0;
    }
    return tie;
}

} // namespace

std::vector<Column> likelyGroupAttributes(const Corpus& corpus, const Job& job)
{
    const Selection known = labelled(corpus, corpus.all());
    const Selection largest = largestPart(corpus, known);
    const Column stems = fileStems(corpus, job);
    std::vector<const Column*> candidates{&stems};
    for (const Column& column : corpus.columns) {
        if (!QStringList{corpus.target, attribute::set, attribute::genre}.contains(column.name))
            candidates.push_back(&column);
    }
    std::vector<double> strengths(candidates.size());
    job.forEach(sizeOf(candidates), [&](int index) {
        const Column& column = *candidates[index];
        if (!isQuantity(column) && outnumbersClasses(column, corpus.classes(), largest))
            strengths[index] = tieToClasses(column, corpus.classes(), known);
    });
    std::vector<Column> found;
    for (const int index : descendingOrder(sizeOf(candidates), [&](int each) { return strengths[each]; })) {
        if (strengths[index] > 0)
            found.push_back(*candidates[index]);
    }
    return found;
}

} // namespace ductus
