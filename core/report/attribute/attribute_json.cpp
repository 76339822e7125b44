#include "core/report/attribute/attribute_json.h"

#include "core/analysis/attribution/trial_outcomes.h"
#include "core/analysis/attribution/word_evidence.h"
#include "core/report/attribute/validation_blocks.h"
#include "core/report/attribute/verdict_wording.h"
#include "core/report/blocks/json.h"

namespace ductus {
namespace {

QJsonObject answerJson(const AuthorshipCase& authorship, const AuthorAnswer& answer)
{
    constexpr std::array reasons{"",
                                 "too-short",
                                 "too-few-known-texts",
                                 "too-few-reference-authors",
                                 "uninformative",
                                 "unlike-known-texts",
                                 "undecided"};
    const QString label = answer.kind == AuthorAnswer::Author        ? authorship.authors()[answer.nearest]
                          : answer.kind == AuthorAnswer::SomeoneElse ? unknownAuthor
                                                                     : QString();
    return {{"answer", textOrNull(label)},
            {"probability", jsonNumber(answer.probability)},
            {"log10_lr", jsonNumber(answer.log10Ratio)},
            {"reason", textOrNull(reasons[answer.obstacle])}};
}

QJsonArray cluesJson(const AuthorshipCase& authorship, int text)
{
    constexpr int mostClues = 20;
    const std::vector<WordClue> clues = wordCluesOf(authorship, text).clues;
    QJsonArray json;
    for (const int index : firstOf(
             descendingOrder(sizeOf(clues), [&](int each) { return std::abs(clues[each].weight); }), mostClues))
        json.append(QJsonObject{
            {"word", clues[index].word}, {"count", clues[index].count}, {"weight", clues[index].weight}});
    return json;
}

QJsonObject verdictJson(const AuthorshipCase& authorship, int text)
{
    constexpr std::array methodKeys{"word_rates", "phrasing", "characters"};
    const TextVerdict& verdict = authorship.verdicts()[text];
    QJsonObject probabilities;
    for (int author = 0; author < sizeOf(verdict.answer.probabilities); ++author)
        probabilities[authorship.authors().value(author, unknownAuthor)] = verdict.answer.probabilities[author];
    QJsonObject methods;
    for (const StyleMethod method : styleMethods) {
        if (verdict.validation != nullptr)
            methods[methodKeys[method]] = authorship.authors()[verdict.likeness.nearestBy(method)];
    }
    QJsonArray cautions;
    for (const Link& caution : caseCautions(authorship, text))
        cautions.append(QJsonObject{{"kind", caution.detail}, {"message", caution.caption}});
    QJsonObject json = answerJson(authorship, verdict.answer);
    json["document"] = authorship.questioned()[text].key;
    json["words"] = authorship.material().questioned[text].size();
    json["validated_words"] = jsonNumber(verdict.validation != nullptr ? verdict.validation->words : undefined);
    json["probabilities"] = probabilities;
    json["methods"] = methods;
    json["evidence"] = isDefined(verdict.answer.probability) ? cluesJson(authorship, text) : QJsonArray();
    json["cautions"] = cautions;
    return json;
}

QJsonObject rollingJson(const AuthorshipCase& authorship, int text, const RollingAttribution& rolling)
{
    QJsonArray windows;
    for (const auto& [first, answer] : rolling.windows) {
        QJsonObject window = answerJson(authorship, answer);
        window["offset"] = authorship.material().questioned[text].words[first].inSource;
        windows.append(window);
    }
    QJsonArray stretches;
    for (const RollingAttribution::Stretch& stretch : rolling.stretches)
        stretches.append(QJsonObject{{"offset", stretch.offset},
                                     {"like", authorship.authors().value(stretch.author, unknownAuthor)}});
    return {{"words", rolling.validation != nullptr ? rolling.validation->words : 0},
            {"windows", windows},
            {"stretches", stretches}};
}

QJsonObject validationJson(const LengthValidation& validation)
{
    const TrialOutcomes outcomes(validation);
    const auto confident = [&](const TrialShare& trials) {
        return validation.ratios ? QJsonValue() : QJsonValue(trials.share.part());
    };
    return {{"words", validation.words},
            {"groups", outcomes.right.share.groups()},
            {"trials", outcomes.right.share.whole()},
            {"right", outcomes.right.share.part()},
            {"wrong", outcomes.wrong.share.part()},
            {"rejected", outcomes.rejected.share.part()},
            {"confidently_right", confident(outcomes.confidentlyRight)},
            {"confidently_wrong", confident(outcomes.confidentlyWrong)},
            {"outsider_trials", outcomes.outsidersNamed.share.whole()},
            {"outsiders_rejected", outcomes.outsidersRejected.share.part()},
            {"outsiders_named", outcomes.outsidersNamed.share.part()},
            {"outsiders_confidently_named", confident(outcomes.outsidersConfidentlyNamed)},
            {"cllr", jsonNumber(validation.cllr)}};
}

} // namespace

QJsonObject attributionJson(const AuthorshipCase& authorship, const std::vector<RollingAttribution>& rolling)
{
    const std::vector<int> texts = indices(sizeOf(authorship.questioned()));
    QJsonArray verdicts;
    for (const int text : texts) {
        QJsonObject verdict = verdictJson(authorship, text);
        if (!rolling.empty())
            verdict["rolling"] = rollingJson(authorship, text, rolling[text]);
        verdicts.append(verdict);
    }
    QJsonArray validations;
    for (const LengthValidation* validation : validationsOf(authorship, texts))
        validations.append(validationJson(*validation));
    return {{"verdicts", verdicts},
            {"validation", validations},
            {"authors", QJsonArray::fromStringList(authorship.authors())}};
}

} // namespace ductus
