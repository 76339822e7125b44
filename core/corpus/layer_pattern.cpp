#include "core/corpus/layer_pattern.h"

#include "core/base/wording.h"
#include "core/text/decoding.h"

namespace ductus {
namespace {

/// With the names that CoNLL-U, spaCy and corpus tools have for them.
const QMap<QString, std::optional<WordField>> searchedFields{
    {"word", std::nullopt},           {"form", std::nullopt},
    {"lemma", WordField::Lemma},      {"tag", WordField::Tag},
    {"pos", WordField::Tag},          {"upos", WordField::Tag},
    {"xpos", WordField::FineTag},     {"feats", WordField::Morphology},
    {"morph", WordField::Morphology}, {"relation", WordField::Relation},
    {"deprel", WordField::Relation},  {"dep", WordField::Relation},
    {"entity", WordField::Entity},    {"ner", WordField::Entity}};

Error layerSyntaxError(const QString& part)
{
    return Error(tr("%1 is not understood as a search in layers.").arg(inQuotes(part)),
                 tr("Write each word in brackets, as in %1.").arg("[lemma=be] [tag=ADJ|ADV & relation!=root]"));
}

/// All that a condition may call a word's value.
QStringList spellingsOf(const LayeredText& layered, const LayerWord& word, WordField field)
{
    const QString& value = layered.value(word, field);
    switch (field) {
    case WordField::Tag:
        return value.split('+') << value << layered.value(word, WordField::FineTag);
    case WordField::Morphology:
        return value.split('|');
    case WordField::Relation:
        return {value, value.section(':', 0, 0)};
    case WordField::Entity:
        return {value, value.mid(2)};
    default:
        return value.split('+') << value;
    }
}

} // namespace

bool LayerPattern::isMeantBy(const Pattern& pattern)
{
    static const QRegularExpression condition(R"(\[\s*(\w+)\s*!?[=:])");
    return pattern.kind == Pattern::Words &&
           searchedFields.contains(condition.match(pattern.text).captured(1).toLower());
}

LayerPattern::LayerPattern(const Corpus& corpus, const Pattern& pattern) : m_corpus(corpus), m_pattern(pattern)
{
    static const QRegularExpression word(R"(\[((?:"[^"]*"|[^\[\]"])*)\](?![?*+{])|([^\s\[\]]+)|\S+)");
    const QString text = normalised(pattern.text).replace(u'“', '"').replace(u'”', '"');
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        if (match.hasCaptured(2))
            m_words.push_back({{std::nullopt, false, expressionFor(match.captured(2).remove('"'))}});
        else if (match.hasCaptured(1))
            m_words.push_back(conditionsIn(match.captured(1)));
        else
            throw layerSyntaxError(match.captured());
        for (const Condition& condition : m_words.back()) {
            if (condition.field)
                m_fields.push_back(*condition.field);
        }
    }
    for (const LayerPtr& layer : layersByPreference(corpus)) {
        if (layer->dimensions == 0 &&
            std::ranges::all_of(m_fields, [&](WordField field) { return layer->has(field); }))
            m_layers.push_back(layer);
    }
}

LayerPattern::Conditions LayerPattern::conditionsIn(const QString& brackets) const
{
    static const QRegularExpression condition(
        R"re(\s*(\w+)\s*(!?)[=:]=?\s*(?:"([^"]*)"|'([^']+)'|([^\s&"]+))\s*(?:&|\z))re");
    Conditions conditions;
    for (qsizetype offset = 0; !brackets.mid(offset).trimmed().isEmpty();) {
        const QRegularExpressionMatch match = condition.match(brackets, offset, QRegularExpression::NormalMatch,
                                                              QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            throw layerSyntaxError(brackets.mid(offset));
        const QString name = match.captured(1).toLower();
        if (!searchedFields.contains(name))
            throw Error(tr("A layer has no field %1.").arg(inQuotes(name)),
                        suggest(name, searchedFields.keys()));
        conditions.push_back({searchedFields[name], match.capturedLength(2) > 0,
                              expressionFor(match.captured(match.lastCapturedIndex()))});
        offset = match.capturedEnd();
    }
    return conditions;
}

/// Values have the wildcards of any search, and the ".*" of CQL means what it does there.
QRegularExpression LayerPattern::expressionFor(const QString& values) const
{
    QStringList alternatives;
    for (QString value : (m_pattern.matchAccents ? values : withoutAccents(values)).split('|')) {
        value = QRegularExpression::escape(value.replace(".*", "*")).replace("\\*", ".*");
        alternatives.append(value == "\\?" ? value : value.replace("\\?", "."));
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(alternatives.join('|')),
                              QRegularExpression::UseUnicodePropertiesOption |
                                  (m_pattern.matchCase ? QRegularExpression::NoPatternOption
                                                       : QRegularExpression::CaseInsensitiveOption));
}

const Layer* LayerPattern::layerOf(int document) const
{
    const auto found =
        std::ranges::find_if(m_layers, [&](const LayerPtr& layer) { return layer->covers(document); });
    return found == m_layers.end() ? nullptr : found->get();
}

void LayerPattern::requireLayersOf(const Selection& documents) const
{
    const Selection lacking = where(documents, [&](int document) { return layerOf(document) == nullptr; });
    if (lacking.empty())
        return;
    QStringList names;
    for (const WordField field : m_fields)
        names.append(nameOf(field));
    names.removeDuplicates();
    const QString needed = names.isEmpty() ? tr("words") : listed(names);
    if (m_layers.empty())
        throw MissingLayer(tr("The corpus has no layer with %1.").arg(needed),
                           tr("Add one to the study, from a CoNLL-U file."));
    throw MissingLayer(tr("There is no layer with %1 for %2, such as %3.")
                           .arg(needed, countedDocuments(sizeOf(lacking)), m_corpus.key(lacking[0])),
                       tr("Add one for them, or filter them out."));
}

bool LayerPattern::holds(const Condition& condition, const LayeredText& layered, const LayerWord& word,
                         const QString& text) const
{
    const auto fits = [&](const QString& value) {
        return !value.isEmpty() &&
               condition.values.match(m_pattern.matchAccents ? value : withoutAccents(value)).hasMatch();
    };
    return condition.isNegated != (condition.field
                                       ? std::ranges::any_of(spellingsOf(layered, word, *condition.field), fits)
                                       : fits(text.mid(word.span.begin, word.span.length())));
}

std::vector<Span> LayerPattern::matchesIn(int document, const Job& job) const
{
    const Layer* layer = layerOf(document);
    if (layer == nullptr)
        return {};
    const LayeredText layered = layer->wordsOf(document, job);
    const QString text = m_corpus.text(document);
    const auto fits = [&](const LayerWord& word, const Conditions& conditions) {
        job.throwIfCancelled();
        return std::ranges::all_of(
            conditions, [&](const Condition& condition) { return holds(condition, layered, word, text); });
    };
    std::vector<Span> matches;
    const auto end = layered.words.end();
    for (auto from = layered.words.begin();
         (from = std::search(from, end, m_words.begin(), m_words.end(), fits)) != end;
         from += sizeOf(m_words)) {
        // Two words that are written as one are one hit.
        if (matches.empty() || from->span.begin >= matches.back().end)
            matches.push_back({from->span.begin, from[sizeOf(m_words) - 1].span.end});
    }
    return matches;
}

} // namespace ductus
