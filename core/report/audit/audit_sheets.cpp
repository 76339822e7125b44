#include "core/report/audit/audit_sheets.h"

#include "core/base/wording.h"

#include <QJsonArray>

namespace ductus {
namespace {

Link findingLink(const Finding& finding)
{
    return {.caption = finding.place + " · " + finding.kind,
            .documents = finding.documents,
            .marked = finding.marked};
}

Table findingInstancesTable(const Finding& finding)
{
    constexpr int maxRows = 2000;
    const QString& title = checkFor(finding.kind).instanceTitle;
    Table table{"audit-" + finding.kind, tr("Instances"), {}, {{title}, {tr("Documents")}, {tr("Detail")}}};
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

QJsonObject findingJson(const Corpus& corpus, const Finding& finding)
{
    QJsonArray keys;
    for (const int document : finding.documents)
        keys.append(corpus.key(document));
    QJsonArray instances;
    for (const Finding::Instance& instance : finding.instances)
        instances.append(QJsonObject{{"name", instance.name.text()},
                                     {"detail", instance.detail.text()},
                                     {"count", sizeOf(instance.documents)}});
    return {{"kind", finding.kind},
            {"summary", finding.summary.text()},
            {"count", sizeOf(finding.documents)},
            {"documents", keys},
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
        const Cell share = withNumbers({{}, finding.share, true}, [&]() -> QString {
            return finding.share < 0.001 ? '<' + percentPhrase(0.001) : percentPhrase(finding.share);
        });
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

Sheet findingSheet(const Finding& finding)
{
    Sheet sheet{finding.summary.text(), {Remark{finding.kind + ": " + checkFor(finding.kind).definition}}};
    if (!finding.instances.empty())
        sheet.blocks.emplace_back(findingInstancesTable(finding));
    return sheet;
}

Sheet checksSheet(const std::vector<Finding>& findings)
{
    Table table{"audit-checks",
                tr("Checks"),
                tr("Findings are ordered by the share of their set that they touch, times the weight."),
                {{tr("Kind")},
                 {tr("Weight"), tr("How far one affected document can distort a score")},
                 {tr("Findings")},
                 {tr("Documents")},
                 {tr("Where")}}};
    std::vector<Block> definitions;
    for (const Check& check : checks()) {
        Link link{check.kind};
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
                               textCell(places.isEmpty() ? tr("nothing found") : listed(places, 2))},
                              places.isEmpty() ? Link() : link});
        definitions.emplace_back(Remark{check.kind + ": " + check.definition});
    }
    definitions.insert(definitions.begin(), std::move(table));
    return {auditHeadline(findings), std::move(definitions)};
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
