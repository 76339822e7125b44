#include "core/analysis/audit/audit_redaction.h"

#include "core/analysis/audit/audit_input.h"
#include "core/base/wording.h"
#include "core/text/tokens.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace ductus {

std::map<QString, Selection> likelyPersonal(int count, const std::function<QString(int)>& textOf,
                                            const Job& job)
{
    static const QRegularExpression suspect(
        R"((?<=[\p{Ll},>] )\p{Lu}\p{Ll}{2,}+\b|^\p{Lu}\p{Ll}{2,}+(?=[,:]?$)|\b(?!\d{4}-\d\d-\d\d\b|\d\d-\d\d-\d{2,4}\b)\d(?:-?\d){5,}+)",
        QRegularExpression::UseUnicodePropertiesOption | QRegularExpression::MultilineOption);
    std::map<QString, Selection> found;
    QSet<QString> ordinary;
    for (int document = 0; document < count; ++document) {
        job.report(tr("Finding names"), document, count);
        const QString text = textOf(document);
        for (const QRegularExpressionMatch& match : suspect.globalMatch(text)) {
            if (Selection& documents = found[match.captured()];
                documents.empty() || documents.back() != document)
                documents.push_back(document);
        }
        for (const Token& token : tokenise(text)) {
            if (text[token.begin].isLower())
                ordinary.insert(token.in(text).toString());
        }
    }
    const QLocale english(QLocale::English);
    for (int number = 1; number <= 12; ++number) {
        for (const auto length : {QLocale::LongFormat, QLocale::ShortFormat})
            ordinary << english.monthName(number, length).toLower()
                     << english.dayName(number, length).toLower();
    }
    std::erase_if(found, [&](const auto& entry) { return ordinary.contains(entry.first.toLower()); });
    return found;
}

namespace {

std::vector<Finding> findLeftByRedaction(const AuditInput& input)
{
    const Corpus& corpus = input.corpus;
    if (!corpus.notice.contains(redactionNotice))
        return {};
    const Column* subjects = corpus.findColumn("subject");
    const auto withSubject = [&](int document) -> QString {
        return corpus.text(document) + '\n' + (subjects != nullptr ? subjects->valueOf(document) : QString());
    };
    const std::map<QString, Selection> found = likelyPersonal(corpus.size(), withSubject, input.job);
    return input.inEachPart([&](const AuditPart& part) {
        Finding finding;
        for (const auto& [word, everywhere] : found) {
            if (const Selection documents = intersected(everywhere, part.documents); !documents.empty())
                finding.instances.push_back({[name = word] { return name; },
                                             input.spreadOverSets(documents),
                                             documents,
                                             {Pattern{word, Pattern::Words, true}}});
        }
        std::ranges::stable_sort(finding.instances, std::greater(),
                                 [](const Finding::Instance& instance) { return instance.documents.size(); });
        finding.documents = documentsOfAll(finding.instances);
        finding.summary = [&] {
            return tr("redaction left words and numbers that may name someone: %1.")
                .arg(listedInstances(finding.instances, 5));
        };
        return finding;
    });
}

} // namespace

Check leftByRedactionCheck()
{
    return {
        "left-by-redaction",
        tr("In texts that Ductus redacted: a word that has a capital within a sentence and is never in lower "
           "case, or a number of six digits or more. Some are names and accounts: read them before you "
           "share the study."),
        0.01,
        findLeftByRedaction,
        tr("Word or number"),
        tr("Left by redaction")};
}

} // namespace ductus
