#include "core/analysis/audit/audit.h"
#include "core/analysis/words/collocates.h"
#include "core/analysis/words/hit_groups.h"
#include "core/analysis/words/phrases.h"
#include "core/analysis/words/profile.h"
#include "core/experiment/leave_out.h"
#include "core/questions/question_kinds.h"
#include "core/report/audit/audit_sheets.h"
#include "core/report/audit/leave_out_sheet.h"
#include "core/report/documents/tags_sheet.h"
#include "core/report/overview/overview_sheet.h"
#include "core/report/words/concordance_sheet.h"
#include "core/report/words/words_sheets.h"
#include "core/study/compared_selections.h"

#include <QJsonArray>

namespace ductus {
namespace {

const QStringList patternKinds{"words", "literal", "regex"};

Pattern patternAskedFor(const Question& question)
{
    const QJsonObject pattern = question.options["pattern"].toObject();
    return {pattern["text"].toString(),
            Pattern::Kind(std::max<qsizetype>(0, patternKinds.indexOf(pattern["kind"].toString()))),
            pattern["match_case"].toBool(), pattern["match_accents"].toBool()};
}

/// Those that it lists, or else those of its filter.
NamedSelection documentsAskedFor(const Study& study, const Question& question, const Job& job)
{
    if (!question.options.contains("documents"))
        return filteredSelection(study, question.option("filter"), job, question.system);
    Link link{.caption = question.option("caption"), .language = languageOfTag(question.option("language"))};
    for (const auto& document : question.options["documents"].toArray())
        link.documents.push_back(document.toInt());
    return {localizedCaption(link), intersected(link.documents, study.corpus->all())};
}

} // namespace

QJsonObject documentOptions(const Link& link)
{
    QJsonArray documents;
    std::ranges::copy(link.documents, std::back_inserter(documents));
    return {{"documents", documents}, {"caption", link.caption}, {"language", languageCode(link.language)}};
}

QJsonObject patternOption(const Pattern& pattern)
{
    return {{"text", pattern.text},
            {"kind", patternKinds[pattern.kind]},
            {"match_case", pattern.matchCase},
            {"match_accents", pattern.matchAccents}};
}

Wording answerCorpus(const Answers& answers, const Question& /*question*/, const Job& /*job*/)
{
    return [corpus = answers.study().corpus](const Job&) { return overviewSheet(*corpus); };
}

Wording answerAudit(const Answers& answers, const Question& question, const Job& /*job*/)
{
    return [corpus = answers.study().corpus, question](const Job& job) {
        const std::vector<Finding>& findings = audit(*corpus, job);
        if (question.option("view") == u"checks" || findings.empty())
            return checksSheet(findings);
        const int finding = question.options["finding"].toInt(-1);
        return finding < 0 || finding >= sizeOf(findings) ? findingsSheet(findings)
                                                          : findingSheet(findings[finding]);
    };
}

Wording answerLeaveOut(const Answers& answers, const Question& question, const Job& job)
{
    const Study& study = answers.study();
    const NamedSelection selection = documentsAskedFor(study, question, job);
    return [corpus = study.corpus, what = selection.name,
            left = scoreWithout(*study.corpus, answers.runsOf(question), question.system, selection.documents,
                                leftOutOfNamed(question.option("of")), job)](const Job&) {
        return leaveOutSheet(*corpus, left, what.text());
    };
}

Wording answerTags(const Answers& answers, const Question& question, const Job& job)
{
    const Study& study = answers.study();
    return [study, documents = documentsAskedFor(study, question, job).documents,
            results = evaluateSystem(*study.corpus, study.runs, question.system)](const Job&) {
        return tagsSheet(*study.corpus, study.annotations, documents, results);
    };
}

Wording answerWords(const Answers& answers, const Question& question, const Job& job)
{
    constexpr int maxRows = 500;
    const CorpusPtr corpus = answers.study().corpus;
    const QString view = question.option("view");
    const int length = question.options["length"].toInt(1);
    const NamedSelection chosen = documentsAskedFor(answers.study(), question, job);
    if (view == u"keyness") {
        const NamedSelection second =
            referenceSelection(answers.study(), question.option("second"), job, question.system);
        return [corpus, keyness = keynessOf(*corpus, chosen, second, length, maxRows, job)](const Job&) {
            return keynessSheet(*corpus, keyness);
        };
    }
    if (view == u"frequency")
        return [name = chosen.name, list = frequencyList(*corpus, chosen.documents, length, maxRows, job)](
                   const Job&) { return frequencySheet(list, name.text()); };
    if (view == u"profile")
        return [profile = profileOf(*corpus, chosen.documents, question.option("label"), length, maxRows, job)](
                   const Job&) { return profileSheet(profile); };
    const SearchResult searched = searchIn(*corpus, chosen.documents, patternAskedFor(question), job);
    if (view == u"hits")
        return [corpus, searched](const Job&) { return hitsSheet(*corpus, searched); };
    return [searched, collocates = collocatesOf(*corpus, searched, maxRows, job)](const Job&) {
        return collocatesSheet(searched, collocates);
    };
}

} // namespace ductus
