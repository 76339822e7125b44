#include "core/corpus/filter.h"

#include "core/base/wording.h"
#include "core/corpus/contact_mask.h"
#include "core/corpus/search.h"

namespace ductus {
namespace {

const Field* findField(const Fields& fields, const QString& name)
{
    const auto found = std::ranges::find_if(
        fields, [&](const Field& field) { return field.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == fields.end() ? nullptr : &*found;
}

const Field& fieldOf(const Fields& fields, const Term& term)
{
    const Field* field = findField(fields, term.field);
    if (field == nullptr) {
        QStringList names;
        for (const Field& known : fields)
            names.append(known.name);
        throw Error(tr("There is no field %1.").arg(inQuotes(term.field)),
                    suggest(term.field, names) + ' ' +
                        tr("To search for such text, put it in quotation marks."));
    }
    if (!field->whyNot.isEmpty())
        throw Error(field->whyNot);
    return *field;
}

Selection comparedByNumber(const Corpus& corpus, const Field& field, const Term& term, const QString& typed)
{
    static const QRegularExpression plainNumber(R"(^-?(\d+(\.\d+)?|\.\d+)$)");
    static const QRegularExpression thousands(R"(^0\d\d$)");
    if (!typed.contains(plainNumber) ||
        (term.values.size() > 1 && (term.relation != ":" || typed.contains(thousands))))
        throw Error(tr("%1 needs a number, not %2.").arg(inQuotes(field.name), inQuotes(term.values.join(','))),
                    tr("Write digits with no separator, as in words<1000."));
    const double limit = typed.toDouble();
    const bool below = term.relation.startsWith('<');
    const bool above = term.relation.startsWith('>');
    const bool equal = term.relation.endsWith('=') || term.relation == ":";
    return where(corpus.all(), [&](int document) {
        const double number = field.number(document);
        return (below && number < limit) || (above && number > limit) || (equal && number == limit);
    });
}

Selection havingValue(const Corpus& corpus, const Field& field, const Term& term, const QString& typed,
                      const Job& job)
{
    if (term.relation != ":")
        throw Error(tr("%1 is not a number.").arg(inQuotes(field.name)), tr("Write %1:VALUE.").arg(field.name));
    if (field.select)
        return field.select(typed, job);
    const std::vector<int> named = knownValuesNamed(field.name, field.values, typed);
    if (field.onlyValue) {
        std::vector<bool> isNamed(field.values.size() + 1);
        for (const int value : named)
            isNamed[value + 1] = true;
        return where(corpus.all(), [&](int document) { return isNamed[field.onlyValue(document) + 1]; });
    }
    const std::vector<Selection> members = field.split(corpus.all());
    std::vector<bool> has(corpus.size());
    for (const int value : named) {
        for (const int document : members[value])
            has[document] = true;
    }
    return where(corpus.all(), [&](int document) { return has[document]; });
}

Selection documentsMeeting(const Corpus& corpus, const Fields& fields, const Term& term, const Job& job)
try {
    Selection found;
    if (term.field.isEmpty())
        found = documentsMatching(corpus, corpus.all(), term.pattern, job);
    for (const QString& typed : term.values) {
        const Field& field = fieldOf(fields, term);
        found =
            united(found, field.number ? comparedByNumber(corpus, field, term, typed)
                                       : havingValue(corpus, field, term, behindPseudonym(corpus, typed), job));
    }
    return term.negated ? without(corpus.all(), found) : found;
} catch (const Error& error) {
    throw FilterError(term.span, error.cause(), error.remedy());
}

/// The year, the month or the day, whichever is the finest that gives a short list; 0 if these are no dates.
int periodLengthOf(const QStringList& values)
{
    constexpr int maxPeriods = 24;
    static const QRegularExpression date(R"(\A\d{4}-\d\d-\d\d)");
    if (values.isEmpty() || !values.first().contains(date) || !values.last().contains(date))
        return 0;
    for (const int length : {10, 7}) {
        // Dates are in order, so each period is one run of them.
        int periods = 1;
        for (int index = 1; index < values.size() && periods <= maxPeriods; ++index)
            periods +=
                int(QStringView(values[index]).left(length) != QStringView(values[index - 1]).left(length));
        if (periods <= maxPeriods)
            return length;
    }
    return 4;
}

/// One value tells no documents apart, and a value for nearly every document makes no groups.
bool helpsAsFacet(const Corpus& corpus, const Column& column)
{
    constexpr int maxValues = 1000;
    constexpr int shortList = 20;
    const int values = sizeOf(column.values);
    if (column.name == attribute::file || values > maxValues)
        return false;
    if (values == 1)
        return std::ranges::find(column.codes, Column::missing) != column.codes.end();
    return column.name == corpus.target || values <= shortList ||
           (3 * values <= corpus.size() && !corpus.conventions.minorAttributes.contains(column.name));
}

Facet periodsOf(const Field& field, const Selection& documents, const QStringList& typed)
{
    std::vector<int> counts(field.values.size() + 1);
    for (const int document : documents)
        ++counts[field.onlyValue(document) + 1];
    Facet facet{.field = field.name, .isByPeriod = true};
    for (int value = 0; value < field.values.size(); ++value) {
        const QString period = field.values[value].left(field.periodLength) + '*';
        if (facet.values.empty() || facet.values.back().name != period)
            facet.values.push_back({period, 0, typed.contains(period)});
        facet.values.back().documents += counts[value + 1];
    }
    std::erase_if(facet.values,
                  [](const Facet::Value& value) { return value.documents == 0 && !value.chosen; });
    return facet;
}

Facet facetOf(const Corpus& corpus, const Field& field, const Filter& filter, const std::vector<Selection>& met)
{
    Selection others = corpus.all();
    QStringList typed;
    for (int index = 0; index < sizeOf(filter); ++index) {
        if (filter[index].negated || filter[index].field.compare(field.name, Qt::CaseInsensitive) != 0)
            others = intersected(others, met[index]);
        else
            typed += filter[index].values;
    }
    if (field.periodLength > 0)
        return periodsOf(field, others, typed);

    std::vector<bool> chosen(field.values.size());
    for (const QString& each : typed) {
        for (const int value : valuesNamed(field.values, behindPseudonym(corpus, each)))
            chosen[value] = true;
    }
    Facet facet{field.name};
    const std::vector<Selection> members = field.split(others);
    for (int value = 0; value < field.values.size(); ++value) {
        if (chosen[value] || !members[value].empty())
            facet.values.push_back({field.values[value], sizeOf(members[value]), chosen[value]});
    }
    return facet;
}

} // namespace

Field fieldOfSelections(const QString& name, const QStringList& values, std::vector<Selection> members)
{
    return {name, values, [members = std::move(members)](const Selection& documents) {
                std::vector<Selection> groups;
                for (const Selection& all : members)
                    groups.push_back(intersected(all, documents));
                return groups;
            }};
}

Fields corpusFields(const Corpus& corpus)
{
    Fields fields;
    for (const Column& column : corpus.columns) {
        const int periodLength = periodLengthOf(column.values);
        fields.push_back({.name = column.name,
                          .values = column.values,
                          .split = std::bind_front(&Column::split, &column),
                          .isFacet = periodLength > 0 || helpsAsFacet(corpus, column),
                          .onlyValue = [&column](int document) { return column.codes[document]; },
                          .periodLength = periodLength});
    }
    fields.push_back({.name = "id", .values = corpus.ids, .isFacet = false, .onlyValue = [](int document) {
                          return document;
                      }});
    fields.push_back({.name = "words",
                      .number = [&corpus](int document) { return corpus.wordCounts[document]; },
                      .isFacet = false});
    fields.push_back({.name = "tokens",
                      .number = [&corpus](int document) { return corpus.tokenCounts[document]; },
                      .isFacet = false});

    std::vector<Selection> tested;
    std::vector<Selection> trained;
    for (const Task& task : corpus.tasks) {
        tested.push_back(task.test());
        trained.push_back(task.training());
    }
    fields.push_back(fieldOfSelections("task", corpus.taskNames(), tested));
    fields.back().isFacet = corpus.tasks.size() > 1;
    fields.push_back(fieldOfSelections("trains", corpus.taskNames(), trained));
    fields.back().isFacet = false;
    return fields;
}

std::vector<int> valuesNamed(const QStringList& values, const QString& typed)
{
    const auto those = [&](const auto& fits) {
        return where(indices(sizeOf(values)), [&](int value) { return fits(values[value]); });
    };
    if (values.contains(typed))
        return those([&](const QString& value) { return value == typed; });
    const QString expression = QRegularExpression::escape(typed).replace("\\*", ".*").replace("\\?", ".");
    const QRegularExpression glob(QRegularExpression::anchoredPattern(expression),
                                  QRegularExpression::CaseInsensitiveOption);
    const QString literal = longestLiteralIn(typed);
    return those([&](const QString& value) {
        return value.contains(literal, Qt::CaseInsensitive) && value.contains(glob);
    });
}

std::vector<int> knownValuesNamed(const QString& field, const QStringList& values, const QString& typed)
{
    std::vector<int> named = valuesNamed(values, typed);
    if (named.empty() && typed != "*")
        throw Error(tr("There is no %1 %2.").arg(field, inQuotes(typed)), suggest(typed, values.mid(0, 5000)));
    return named;
}

Filtered applyFilter(const Corpus& corpus, const Fields& fields, const Filter& filter, const Job& job)
{
    Filtered filtered{corpus.all()};
    std::vector<Selection> met;
    for (const Term& term : filter)
        filtered.documents =
            intersected(filtered.documents, met.emplace_back(documentsMeeting(corpus, fields, term, job)));
    for (const Field& field : fields) {
        if (field.isFacet && field.whyNot.isEmpty() && !field.values.isEmpty())
            filtered.facets.push_back(facetOf(corpus, field, filter, met));
    }
    return filtered;
}

QStringList filterCompletions(const Fields& fields, const QString& typed)
{
    static const QRegularExpression lastTerm(R"((?:^|\s)-?(?:([\w-]+):(?:[^\s,]+,)*)?([^\s,:"]*)$)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    constexpr int most = 50;
    const QRegularExpressionMatch term = lastTerm.match(typed);
    if (!term.hasMatch() || typed.count('"') % 2 == 1)
        return {};

    QStringList completions;
    const auto offer = [&](const QString& word) {
        if (completions.size() < most && word.startsWith(term.captured(2), Qt::CaseInsensitive) &&
            word != term.captured(2))
            completions.append(typed.left(term.capturedStart(2)) + word);
    };
    if (const Field* field = findField(fields, term.captured(1))) {
        for (const QString& value : field->values) {
            if (completions.size() < most && value.startsWith(term.captured(2), Qt::CaseInsensitive))
                offer(filterValue(value));
        }
    } else if (term.captured(1).isEmpty() && !term.captured(2).isEmpty()) {
        for (const Field& known : fields)
            offer(known.name + (known.number ? '<' : ':'));
    }
    completions.removeDuplicates();
    return completions;
}

} // namespace ductus
