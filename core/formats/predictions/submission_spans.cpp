#include "core/formats/predictions/submission_spans.h"

#include "core/base/wording.h"
#include "core/text/decoding.h"
#include "core/text/tokens.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

/// The UTF-16 offset of each code point, and then of the end.
std::vector<int> codePointOffsets(const QString& text)
{
    std::vector<int> offsets{0};
    for (int offset = 0; offset < text.size();) {
        nextCodePoint(text, offset);
        offsets.push_back(offset);
    }
    return offsets;
}

std::optional<Span> placeOfSpan(const Submission::WeightedSpan& given, const QString& text,
                                const std::vector<int>& offsets)
{
    if (given.text.isEmpty())
        return given.end < sizeOf(offsets) ? std::optional(Span{offsets[given.begin], offsets[given.end]})
                                           : std::nullopt;
    const int expected = offsets[std::min(given.begin, sizeOf(offsets) - 1)];
    const auto before = int(text.lastIndexOf(given.text, expected));
    const auto after = int(text.indexOf(given.text, expected));
    const int nearest = after < 0 || (before >= 0 && expected - before <= after - expected) ? before : after;
    return nearest < 0 ? std::nullopt : std::optional(Span{nearest, nearest + sizeOf(given.text)});
}

} // namespace

std::vector<Submission::WeightedSpan> parseWeightedSpans(const QString& cell, const Place& place)
{
    const auto malformed = [&] {
        return Error(place, tr("The spans cannot be read."),
                     tr("Write a list such as [[0, 5, 0.4], [6, 9, -0.1]]: start, end and weight."));
    };
    const QJsonDocument list = QJsonDocument::fromJson(cell.isEmpty() ? "[]" : cell.toUtf8());
    if (!list.isArray())
        throw malformed();
    std::vector<Submission::WeightedSpan> spans;
    for (const auto& item : list.array()) {
        const QJsonObject keyed = item.toObject();
        const QJsonArray parts = item.isArray()
                                     ? item.toArray()
                                     : QJsonArray{keyed["start"], keyed["end"], keyed["weight"], keyed["text"]};
        const Submission::WeightedSpan span{parts.at(0).toInt(-1), parts.at(1).toInt(-1),
                                            float(parts.at(2).toDouble(undefined)),
                                            normalised(parts.at(3).toString())};
        if (span.begin < 0 || span.end < span.begin || !std::isfinite(span.weight))
            throw malformed();
        if (span.end > span.begin) // Tokenisers give their own marks no characters.
            spans.push_back(span);
    }
    return spans;
}

std::vector<Attribution> attributionsOf(const Corpus& corpus, const Run& run, const Submission& submission,
                                        const std::vector<int>& positions, std::vector<Error>& faults)
{
    std::vector<Attribution> attributions;
    for (int index = 0; index < sizeOf(positions); ++index) {
        const Submission::Row& row = submission.rows[index];
        if (row.spans.empty() || positions[index] < 0)
            continue;
        const Place place{submission.file, row.line};
        const int document = run.documents[positions[index]];
        const int label =
            row.explained.isEmpty() ? run.predicted[positions[index]] : int(run.classes.indexOf(row.explained));
        if (label < 0) {
            addFault(faults, {place, tr("These spans are for no class that the system predicts."),
                              tr("Give each row a “class” among %1.").arg(listed(run.classes))});
            continue;
        }
        const QString text = corpus.text(document);
        const std::vector<int> offsets = codePointOffsets(text);
        for (const Submission::WeightedSpan& given : row.spans) {
            const std::optional<Span> span = placeOfSpan(given, text, offsets);
            if (!span) {
                addFault(faults, {place,
                                  tr("The span from %1 to %2 is not in the text of %3.")
                                      .arg(formatCount(given.begin), formatCount(given.end),
                                           inQuotes(corpus.ids[document])),
                                  tr("Count characters from 0, in the text as the corpus has it.")});
                break;
            }
            attributions.push_back({document, label, span->begin, span->end, given.weight});
        }
    }
    std::ranges::stable_sort(attributions, {}, &Attribution::document);
    return attributions;
}

} // namespace ductus
