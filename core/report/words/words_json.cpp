#include "core/report/words/words_json.h"

#include "core/analysis/words/concordance.h"
#include "core/report/blocks/json.h"
#include "core/report/words/word_cells.h"

#include <QJsonArray>

namespace ductus {
namespace {

QJsonObject contrastJson(const QString& text, const Contrast& contrast, const ContactMask& mask)
{
    return {{"text", mask(text)},
            {"first", contrast.first},
            {"second", contrast.second},
            {"g2", jsonNumber(logLikelihood(contrast))},
            {"log_ratio", jsonNumber(logRatio(contrast))}};
}

QJsonObject keynessSideJson(const Keyness& keyness, int side, const ContactMask& mask)
{
    const Keyness::Side& own = keyness.sides[side];
    QJsonArray words;
    for (const KeyWord& word : own.words) {
        QJsonObject entry = contrastJson(word.text, word.contrast, mask);
        entry["p"] = word.p;
        entry["documents"] = sizeOf(word.documents[side]);
        words.append(entry);
    }
    return {{"name", mask(own.name.text())},
            {"documents", sizeOf(own.documents)},
            {"size", own.size},
            {"significant", own.significant},
            {"key_words", words}};
}

QJsonArray formulasJson(const std::vector<Formula>& formulas, const ContactMask& mask)
{
    QJsonArray entries;
    for (const Formula& formula : formulas)
        entries.append(contrastJson(formula.text, formula.contrast, mask));
    return entries;
}

} // namespace

QJsonObject searchJson(const Corpus& corpus, const SearchResult& searched, const std::vector<Hit>& shown,
                       const ContactMask& mask, const Job& job)
{
    QJsonArray lines;
    auto hit = shown.begin();
    for (const ConcordanceLine& line : concordanceLines(corpus, shown, defaultContext, mask.isOn(), job)) {
        lines.append(QJsonObject{{"document", mask.id(corpus.key(hit->document), hit->document)},
                                 {"class", textOrNull(mask.value(corpus.classes(), hit->document))},
                                 {"begin", hit->span.begin},
                                 {"end", hit->span.end},
                                 {"left", line.left},
                                 {"match", line.match},
                                 {"right", line.right}});
        ++hit;
    }
    QJsonArray groups;
    for (const HitGroup& group : hitGroups(corpus, searched)) {
        groups.append(QJsonObject{{"class", textOrNull(mask(group.label))},
                                  {"genre", textOrNull(mask(group.genre))},
                                  {"set", textOrNull(mask(group.set))},
                                  {"hits", group.hits},
                                  {"documents", sizeOf(group.documents)},
                                  {"words", group.words},
                                  {"rate", jsonNumber(perTenThousand(group.hits, double(group.words)))}});
    }
    return {{"hits", sizeOf(searched.hits)},
            {"documents", sizeOf(documentsOf(searched.hits))},
            {"searched", sizeOf(searched.documents)},
            {"lines", lines},
            {"groups", groups}};
}

QJsonObject collocatesJson(const std::vector<Collocate>& collocates, const ContactMask& mask)
{
    QJsonArray entries;
    for (const Collocate& word : collocates) {
        QJsonObject entry = contrastJson(word.text, word.contrast, mask);
        entry["left"] = word.left;
        entry["right"] = word.right;
        entry["documents"] = sizeOf(word.documents);
        entries.append(entry);
    }
    return {{"collocates", entries}};
}

QJsonObject frequencyJson(const FrequencyList& list, const ContactMask& mask)
{
    QJsonArray entries;
    for (const FrequencyList::Entry& entry : list.entries)
        entries.append(QJsonObject{
            {"text", mask(entry.text)}, {"count", entry.count}, {"documents", sizeOf(entry.documents)}});
    return {{"ngram", list.length},
            {"documents", list.documents},
            {"size", list.size},
            {"distinct", list.distinct},
            {"words", entries}};
}

QJsonObject keynessJson(const Keyness& keyness, const ContactMask& mask)
{
    return {{"ngram", keyness.length},
            {"tested", keyness.tested},
            {"first", keynessSideJson(keyness, 0, mask)},
            {"second", keynessSideJson(keyness, 1, mask)}};
}

QJsonObject profileJson(const Profile& profile, const ContactMask& mask)
{
    QJsonObject json = keynessJson(profile.keyness, mask);
    json["openings"] = formulasJson(profile.openings, mask);
    json["closings"] = formulasJson(profile.closings, mask);
    return json;
}

} // namespace ductus
