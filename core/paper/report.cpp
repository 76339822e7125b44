#include "core/paper/report.h"

#include "core/base/version.h"
#include "core/base/wording.h"
#include "core/paper/stored_block.h"

namespace ductus {
namespace {

std::vector<Report::Section> overviewSections(const std::vector<Sheet>& sheets, const Runs& runs)
{
    std::vector<Report::Section> sections;
    QStringList taken;
    for (const Sheet& sheet : sheets) {
        Report::Section section{sheet.title, sheet.summary()};
        for (const Block& block : sheet.blocks) {
            if (const auto* remark = std::get_if<Remark>(&block)) {
                section.text += ' ' + remark->text;
                continue;
            }
            section.exhibits.push_back(exhibitOf(block, runs, taken));
            taken.append(section.exhibits.back().name);
        }
        sections.push_back(std::move(section));
    }
    return sections;
}

QJsonArray withSystemsMasked(const QJsonArray& runs, const ContactMask& mask)
{
    QJsonArray masked;
    for (const auto& each : runs) {
        QJsonObject run = each.toObject();
        for (const char* key : {"system", "recipe"}) {
            if (run.value(key).isString())
                run.insert(key, mask(run.value(key).toString()));
        }
        masked.append(run);
    }
    return masked;
}

void maskReport(Report& report, const ContactMask& mask)
{
    report.title = mask(report.title);
    for (Report::Section& section : report.sections) {
        section.title = mask(section.title);
        section.text = mask(section.text);
        for (Exhibit& exhibit : section.exhibits) {
            exhibit.caption = mask(exhibit.caption);
            exhibit.block = withBlockMasked(std::move(exhibit.block), mask);
            exhibit.runs = withSystemsMasked(exhibit.runs, mask);
        }
    }
}

/// It has no date and no path, so that the same study gives the same bytes.
QJsonObject manifestOf(const Report& report, const Corpus& corpus, const Runs& runs, const ContactMask& mask)
{
    QJsonArray items;
    for (const Exhibit* exhibit : report.exhibits()) {
        QJsonObject item{{"name", exhibit->name},
                         {"kind", std::holds_alternative<Figure>(exhibit->block) ? "figure" : "table"},
                         {"caption", exhibit->caption}};
        // A pin keeps its numbers when its runs are replaced, so it keeps their origin too.
        if (!exhibit->pin.isEmpty())
            item.insert("runs", exhibit->runs);
        items.append(item);
    }
    return {{"program", "Ductus"},
            {"version", version()},
            {"corpus",
             QJsonObject{{"name", report.title}, {"hash", corpus.hash}, {"documents", corpus.includedCount()}}},
            {"runs", withSystemsMasked(runsJson(runs), mask)},
            {"style", styleJson(report.style)},
            {"language", languageCode(report.language)},
            {"masked", mask.isOn()},
            {"items", items}};
}

QString withFullStop(const QString& text)
{
    return text.isEmpty() || QStringView(u".!?").contains(text.back()) ? text : QString(text + '.');
}

} // namespace

std::vector<const Exhibit*> Report::exhibits() const
{
    std::vector<const Exhibit*> all;
    for (const Section& section : sections) {
        for (const Exhibit& exhibit : section.exhibits)
            all.push_back(&exhibit);
    }
    return all;
}

QString Report::languageWarning() const
{
    QStringList names;
    for (const Exhibit* exhibit : exhibits()) {
        if (languageOf(exhibit->block) != language)
            names.append(exhibit->name);
    }
    return names.isEmpty()
               ? QString()
               : tr("Pinned only in another language, and exported in that: %1. To mend this, remove "
                    "the pin and pin it again.")
                     .arg(listed(names));
}

Report reportOf(const Corpus& corpus, const Runs& runs, const Annotations& annotations,
                const ReportRequest& request, const Job& job)
{
    const std::vector<Exhibit> pins = pinnedExhibits(annotations, request.language);
    std::optional<StandardReport> overview;
    if (pins.empty())
        overview.emplace(corpus, runs, request.focus, job);
    const LanguageScope scope(request.language);
    Report report{.title = corpus.name,
                  .notice = corpus.shownNotice(),
                  .origin = tr("Made with Ductus %1 from %2 with the hash %3. Recipes and seeds are in "
                               "manifest.json.")
                                .arg(version(), countedDocuments(corpus.includedCount()), corpus.hash.left(12)),
                  .style = request.style,
                  .language = request.language,
                  .overview = overview};
    if (overview)
        report.sections = overviewSections(overview->sheets(job), runs);
    else
        report.sections.push_back({.exhibits = pins});
    const ContactMask mask(corpus, request.masked);
    maskReport(report, mask);
    report.manifest = manifestOf(report, corpus, runs, mask);
    return report;
}

Figure printedFigure(const Exhibit& exhibit, const PaperStyle& style)
{
    Figure figure = std::get<Figure>(exhibit.block);
    figure.title = style.titled ? exhibit.caption : QString();
    return figure;
}

QString printedNote(const Table& table)
{
    const LanguageScope scope(table.language);
    QStringList sentences{withFullStop(table.note)};
    QStringList explained;
    for (const Table::Heading& heading : table.headings) {
        if (heading.help.isEmpty() || explained.contains(heading.help) ||
            table.note.contains(heading.name + ':'))
            continue;
        explained.append(heading.help);
        QStringList alike;
        for (const Table::Heading& other : table.headings) {
            if (other.help == heading.help)
                alike.append(other.name);
        }
        sentences.append(listed(alike, 3) + ": " + withFullStop(heading.help));
    }
    if (!table.caution.isEmpty())
        sentences.append(tr("Caution: %1").arg(table.caution));
    return sentences.join(' ').trimmed();
}

QString printedCaption(const Exhibit& exhibit)
{
    return withFullStop(exhibit.caption);
}

bool isNumberColumn(const Table& table, int column)
{
    const auto numbers =
        std::ranges::count_if(table.rows, [&](const Table::Row& row) { return row.cells[column].isNumber; });
    return 2 * numbers > sizeOf(table.rows);
}

} // namespace ductus
