#include "core/report/attribute/case_report.h"

#include "core/base/sha256.h"
#include "core/base/version.h"
#include "core/report/attribute/answers_sheet.h"
#include "core/report/attribute/case_prose.h"
#include "core/report/attribute/clues_sheet.h"
#include "core/report/attribute/rolling_sheet.h"
#include "core/report/attribute/validation_blocks.h"
#include "core/report/attribute/verdict_sheet.h"
#include "core/report/attribute/verdict_wording.h"
#include "core/report/blocks/table_writers.h"
#include "core/report/edits/edit_tables.h"

#include <QDate>

namespace ductus {
namespace {

constexpr int mostTextsInDetail = 20;

Sheet proseSection(const QString& title, const QStringList& paragraphs)
{
    Sheet section{.title = title};
    for (const QString& paragraph : paragraphs)
        section.blocks.emplace_back(Remark{paragraph});
    return section;
}

QString hashOfText(const QString& text)
{
    return sha256Of(text.toUtf8()).toHex();
}

Table knownTextsTable(const AuthorshipCase& authorship, const ContactMask& mask, const Job& job)
{
    const Corpus& corpus = authorship.corpus();
    Table table{.headings = {{"document"}, {"author"}, {"group"}, {"words_read"}, {"sha256"}}};
    for (const KnownText& text : authorship.material().known) {
        job.throwIfCancelled();
        table.rows.push_back({{textCell(mask.id(corpus.key(text.document), text.document)),
                               textCell(mask(authorship.authors()[text.author])), countCell(text.group),
                               countCell(text.words()), textCell(hashOfText(corpus.text(text.document)))}});
    }
    return table;
}

Table questionedTable(const AuthorshipCase& authorship, const std::vector<int>& texts)
{
    Table table{
        .id = "questioned-texts",
        .title = tr("Questioned texts"),
        .note =
            tr("A text's hash is of its UTF-8 as it was read, in Unicode's form NFC and with LF line ends."),
        .headings = {{tr("Text")}, {tr("Hash of")}, {"SHA-256"}}};
    for (const int text : texts) {
        const QuestionedText& questioned = authorship.questioned()[text];
        const bool isFile = !questioned.fileHash.isEmpty();
        table.rows.push_back({{textCell(isFile ? questioned.name : questioned.key),
                               textCell(isFile ? tr("the file") : tr("the text")),
                               textCell(isFile ? questioned.fileHash : hashOfText(questioned.text))}});
    }
    return table;
}

/// Where there are many authors, the suspect and those that a verdict names.
Table authorsTable(const AuthorshipCase& authorship, const std::vector<int>& texts)
{
    constexpr int mostAuthors = 30;
    const CaseMaterial& material = authorship.material();
    Table table{
        .id = "known-authors",
        .title = tr("Known texts"),
        .headings = {{tr("Author")},
                     {tr("Texts")},
                     {tr("Unrelated"), tr("The texts of one work or thread count as one")},
                     {tr("Words read"), tr("After masking; of an author who wrote very much, a sample")}}};
    std::vector<int> words(material.authors.size());
    for (const KnownText& text : material.known)
        words[text.author] += text.words();
    for (int author = 0; author < sizeOf(words); ++author) {
        const auto isNearest = [&](int text) { return authorship.verdicts()[text].answer.nearest == author; };
        if (sizeOf(words) <= mostAuthors || author == authorship.suspect() ||
            std::ranges::any_of(texts, isNearest))
            table.rows.push_back(
                {{textCell(material.authors[author]), countCell(sizeOf(material.documentsOf(author))),
                  countCell(material.groupsOf(author)), countCell(words[author])}});
    }
    if (const int rest = sizeOf(words) - sizeOf(table.rows); rest > 0)
        table.note = tr("Further authors, listed in %1: %2.").arg(knownTextsFile, formatCount(rest));
    return table;
}

Sheet validationSection(const AuthorshipCase& authorship, const std::vector<int>& texts)
{
    const std::vector<const LengthValidation*> validations = validationsOf(authorship, texts);
    if (validations.empty())
        return proseSection(tr("Validation"), {tr("No text could be compared, so the method was not tested.")});
    Sheet section = proseSection(tr("Validation"), validationParagraphs(authorship));
    section.blocks.emplace_back(errorRatesTable(authorship, validations));
    for (const LengthValidation* validation : validations) {
        section.blocks.emplace_back(validationFigure(authorship, *validation));
        if (!validation->ratios)
            section.blocks.emplace_back(reliabilityTable(authorship, *validation));
    }
    return section;
}

Sheet textSection(const AuthorshipCase& authorship, int text, const RollingAttribution* rolling)
{
    const TextVerdict& verdict = authorship.verdicts()[text];
    QStringList sentences{agreementSentence(authorship, text), maskingSentence(authorship, text)};
    if (verdict.validation != nullptr)
        sentences.append(validationSummary(*verdict.validation));
    Sheet section{.headline = verdictSentence(authorship, text),
                  .blocks = verdictBlocks(authorship, text),
                  .title = tr("Result for %1").arg(authorship.questioned()[text].name),
                  .cautions = caseCautions(authorship, text),
                  .subline = sentences.join(' ').trimmed()};
    const auto append = [&](const Sheet& sheet, bool withFigures) {
        if (!sheet.blocks.empty())
            section.blocks.emplace_back(Remark{sheet.headline});
        for (Block block : sheet.blocks) {
            // The section has said the cautions.
            if (auto* figure = std::get_if<Figure>(&block))
                figure->caution.clear();
            if (withFigures || !std::holds_alternative<Figure>(block))
                section.blocks.push_back(std::move(block));
        }
    };
    // Words that favour a candidate who is not the answer would only cast suspicion.
    if (verdict.answer.kind == AuthorAnswer::Author || authorship.suspect() >= 0)
        append(cluesSheet(authorship, text), false);
    if (rolling != nullptr)
        append(rollingSheet(authorship, text, *rolling), true);
    return section;
}

Sheet summarySection(const AuthorshipCase& authorship, const std::vector<int>& texts)
{
    const bool isOne = texts.size() == 1;
    Sheet section = proseSection(tr("Summary"), {limitParagraphs(authorship).front()});
    section.headline = isOne ? verdictSentence(authorship, texts[0]) : answersSentence(authorship, texts);
    section.cautions = caseCautions(authorship, isOne ? texts[0] : -1);
    if (const std::vector<const LengthValidation*> used = validationsOf(authorship, texts); !used.empty())
        section.subline =
            validationSummary(*used.front()) + ' ' + assumptionSentence(authorship, *used.front());
    return section;
}

} // namespace

CaseReport caseReportOf(const AuthorshipCase& authorship, const std::vector<int>& texts,
                        const std::vector<RollingAttribution>& rolling, const ContactMask& mask, const Job& job)
{
    const Corpus& corpus = authorship.corpus();
    CaseReport report{.title = tr("Report on a comparison of writing styles"),
                      .origin = tr("Written on %1 by Ductus %2 from the corpus %3. The same material and "
                                   "settings give the same results.")
                                    .arg(QDate::currentDate().toString(Qt::ISODate), version(), corpus.name),
                      .knownTexts = delimitedText(knownTextsTable(authorship, mask, job)).toUtf8()};
    Sheet material = proseSection(tr("Material"), {});
    material.blocks = {
        questionedTable(authorship, texts), authorsTable(authorship, texts),
        Table{.id = "hashes",
              .title = tr("Hashes of the known material"),
              .note = tr("%1 comes with this report, and lists every known text with its own hash.")
                          .arg(knownTextsFile),
              .headings = {{tr("Hash of")}, {"SHA-256"}},
              .rows = {{{textCell(knownTextsFile), textCell(sha256Of(report.knownTexts).toHex())}},
                       {{textCell(tr("the corpus")), textCell(corpus.hash)}}}}};
    if (const CaseMaterial& used = authorship.material(); sizeOf(used.known) < used.offered)
        material.blocks.emplace_back(Remark{
            tr("%1 of the %2 known texts were read. A text is left out if it has fewer than %3 words after "
               "masking, is a copy of another, is related to a questioned text, or lies beyond the sample of "
               "an "
               "author who wrote very much.")
                .arg(formatCount(sizeOf(used.known)), formatCount(used.offered),
                     formatCount(fewestKnownWords))});
    if (corpus.revisions) {
        material.blocks.emplace_back(
            Remark{tr("The examiner edited the corpus after it was read. This is every edit.")});
        material.blocks.emplace_back(editLogTable(corpus));
    }
    if (!corpus.notice.isEmpty())
        material.blocks.emplace_back(Remark{corpus.shownNotice()});
    for (const QString& author : authorship.authors()) {
        if (mask(author) != author)
            report.pseudonyms[author] = mask(author);
    }
    if (!report.pseudonyms.isEmpty())
        material.blocks.emplace_back(Remark{tr("Authors who are known by an address have a pseudonym here.")});
    report.sections = {summarySection(authorship, texts),
                       proseSection(tr("Question"), questionParagraphs(authorship)), material,
                       proseSection(tr("Method"), methodParagraphs(authorship)),
                       validationSection(authorship, texts)};
    if (texts.size() > 1) {
        report.sections.push_back({.headline = answersSentence(authorship, texts),
                                   .blocks = {answersTable(authorship, texts)},
                                   .title = tr("Result")});
        if (sizeOf(texts) > mostTextsInDetail)
            report.sections.back().subline = tr("The first %1 follow in detail.").arg(mostTextsInDetail);
    }
    for (int index = 0; index < std::min(mostTextsInDetail, sizeOf(texts)); ++index) {
        job.throwIfCancelled();
        report.sections.push_back(
            textSection(authorship, texts[index], rolling.empty() ? nullptr : &rolling[index]));
    }
    report.sections.push_back(proseSection(tr("Limits"), limitParagraphs(authorship)));
    return report;
}

} // namespace ductus
