#include "core/report/audit/audit_sheets.h"

#include "core/base/wording.h"
#include "core/report/blocks/json.h"

#include <QJsonArray>

namespace ductus {
namespace {

Link findingLink(const Finding& finding)
{
    return {.caption = finding.place + " · " + checkFor(finding.kind).title,
            .documents = finding.documents,
            .marked = finding.marked};
}

Table findingInstancesTable(const Finding& finding)
{
    constexpr int maxRows = 2000;
    const QString& title = checkFor(finding.kind).instanceTitle;
    Table table{"audit-" + finding.kind,
                tr("Instances"),
                {},
                {{.name = title, .namesClasses = title == tr("Class") || title == tr("Author")},
                 {tr("Documents")},
                 {tr("Detail")}}};
    for (const Finding::Instance& instance :
         std::span(finding.instances).first(std::min(maxRows, sizeOf(finding.instances)))) {
        table.rows.push_back({{textCell(instance.name.text()), countCell(sizeOf(instance.documents)),
                               textCell(instance.detail.text())},
                              {.caption = findingLink(finding).caption + " · " + inQuotes(instance.name.text()),
                               .documents = instance.documents,
                               .marked = instance.marked}});
    }
    QStringList notes;
    if (const int counterparts = sizeOf(finding.involved()) - sizeOf(finding.documents); counterparts > 0)
        notes.append(tr("The counts include %1 from training, besides the finding's own %2.")
                         .arg(countedDocuments(counterparts), formatCount(sizeOf(finding.documents))));
    if (sizeOf(finding.instances) > maxRows)
        notes.append(tr("The first %1 of %2 are shown.")
                         .arg(formatCount(maxRows), formatCount(sizeOf(finding.instances))));
    table.note = notes.join(' ');
    return table;
}

QString findingShare(const Finding& finding)
{
    return finding.share < 0.001 ? '<' + percentPhrase(0.001) : percentPhrase(finding.share);
}

QJsonObject findingJson(const Corpus& corpus, const Finding& finding)
{
    QJsonArray instances;
    for (const Finding::Instance& instance : finding.instances)
        instances.append(QJsonObject{{"name", instance.name.text()},
                                     {"detail", instance.detail.text()},
                                     {"count", sizeOf(instance.documents)}});
    return {{"kind", finding.kind},
            {"summary", finding.summary.text()},
            {"count", sizeOf(finding.documents)},
            {"documents", jsonDocumentKeys(corpus, finding.documents)},
            {"place", finding.place},
            {"share", finding.share},
            {"impact", finding.impact},
            {"instances", instances}};
}

} // namespace

QString auditHeadline(const std::vector<Finding>& findings)
{
    if (findings.empty())
        return tr("None of the %1 checks found anything.").arg(formatCount(sizeOf(checks())));
    const auto fruitful = std::ranges::count_if(checks(), [&](const Check& check) {
        return std::ranges::find(findings, check.kind, &Finding::kind) != findings.end();
    });
    return tr("%1 from %2 of the %3 checks.")
        .arg(counted(sizeOf(findings), "%n finding", "%n findings"), formatCount(fruitful),
             formatCount(sizeOf(checks())));
}

Table findingsTable(const std::vector<Finding>& findings)
{
    Table table{"audit-findings",
                tr("Findings"),
                tr("Those that can distort a score most come first."),
                {{tr("Kind")}, {tr("Documents")}, {tr("Share"), tr("Of the set or genre")}, {tr("Summary")}}};
    for (const Finding& finding : findings) {
        const Cell share = withNumbers({{}, finding.share, true}, [&] { return findingShare(finding); });
        table.rows.push_back({{textCell(finding.kind), countCell(sizeOf(finding.documents)), share,
                               textCell(finding.summary.text())},
                              findingLink(finding)});
    }
    return table;
}

Sheet auditSheet(const std::vector<Finding>& findings)
{
    Sheet sheet{auditHeadline(findings)};
    if (!findings.empty())
        sheet.blocks.emplace_back(findingsTable(findings));
    return sheet;
}

Step findingStep(const Finding& finding, int number)
{
    Link link = findingLink(finding);
    link.detail = QString::number(number);
    return {finding.summary.text(),
            tr("%1 · %2, %3 of those examined")
                .arg(checkFor(finding.kind).title, countedDocuments(sizeOf(finding.documents)),
                     findingShare(finding)),
            tr("Examine"), Step::Audit, std::move(link)};
}

Sheet findingsSheet(const std::vector<Finding>& findings)
{
    Sheet sheet{.headline = auditHeadline(findings),
                .subline = tr("Those that can distort a score most come first.")};
    for (const Finding& finding : findings)
        sheet.steps.push_back(findingStep(finding, sizeOf(sheet.steps)));
    return sheet;
}

Sheet findingSheet(const Finding& finding)
{
    const Check& check = checkFor(finding.kind);
    Sheet sheet{.headline = finding.summary.text(), .subline = check.title + ". " + check.definition};
    sheet.steps = {{tr("Does it change the scores?"), tr("Compare them with and without these documents."),
                    tr("Score without them"), Step::LeaveOut, involvedLink(finding)}};
    if (!finding.instances.empty())
        sheet.blocks.emplace_back(findingInstancesTable(finding));
    return sheet;
}

Sheet checksSheet(const std::vector<Finding>& findings)
{
    Table table{"audit-checks",
                tr("Checks"),
                tr("Findings are ordered by the share of their set that they touch, times the weight."),
                {{tr("Kind"), tr("Its name in filters and on the command line")},
                 {tr("Weight"), tr("How far one affected document can distort a score")},
                 {tr("Findings")},
                 {tr("Documents")},
                 {tr("Where")},
                 {tr("What it looks for")}}};
    for (const Check& check : checks()) {
        Link link{check.title};
        QStringList places;
        for (const Finding& finding : findings) {
            if (finding.kind != check.kind)
                continue;
            places.append(finding.place);
            link.documents = united(link.documents, finding.documents);
            for (const Pattern& pattern : finding.marked) {
                if (std::ranges::find(link.marked, pattern.text, &Pattern::text) == link.marked.end())
                    link.marked.push_back(pattern);
            }
        }
        table.rows.push_back({{textCell(check.kind), numberCell(check.weight, 2), countCell(places.size()),
                               countCell(sizeOf(link.documents)),
                               textCell(places.isEmpty() ? tr("nothing found") : listed(places, 2)),
                               textCell(check.title + ". " + check.definition)},
                              places.isEmpty() ? Link() : link});
    }
    return {auditHeadline(findings), {std::move(table)}};
}

Link involvedLink(const Finding& finding)
{
    Link link = findingLink(finding);
    link.documents = finding.involved();
    return link;
}

QJsonObject auditJson(const Corpus& corpus, const std::vector<Finding>& findings)
{
    QJsonArray found;
    for (const Finding& finding : findings)
        found.append(findingJson(corpus, finding));
    QJsonArray defined;
    for (const Check& check : checks())
        defined.append(
            QJsonObject{{"kind", check.kind}, {"definition", check.definition}, {"weight", check.weight}});
    return {{"findings", found}, {"checks", defined}};
}

} // namespace ductus
