#include "core/paper/report.h"

#include "core/base/version.h"
#include "core/corpus/contact_mask.h"
#include "core/paper/latex_text.h"
#include "core/paper/snapshots.h"
#include "core/paper/stored_block.h"

namespace ductus {
namespace {

void addOverview(Report& report, const Answers& answers, const ReportFocus& focus, const Job& job)
{
    const DisplayNames names = displayNamesOf(answers.study().annotations);
    const DisplayScope scope(names);
    const std::vector<Sheet> sheets = standardSheets(answers, focus, report.language, job);
    const LanguageScope language(report.language);
    Report::Section appendix{.title = tr("Further tables and figures"), .isAppendix = true};
    std::vector<PinRequest> later;
    QStringList taken;
    for (const Sheet& sheet : sheets) {
        if (!sheet.title.isEmpty())
            report.sections.push_back({sheet.title, sheet.summary()});
        for (const Block& block : sheet.blocks) {
            if (const auto* remark = std::get_if<Remark>(&block)) {
                report.sections.back().text += ' ' + remark->text;
                continue;
            }
            const Pin pin{.name = fileNameFor(idOf(block), taken), .edits = {.maxRows = rowsInOverview(block)}};
            taken.append(pin.name);
            const bool isMain = isMainExhibit(block, sheet);
            (isMain ? report.sections.back() : appendix)
                .exhibits.push_back(exhibitOf(answers.study(), pin, {block}, report.language));
            (isMain ? report.overview : later)
                .push_back({{block, sheet.translator, {}, sheet.question}, pin.edits.maxRows, -1, pin.name});
        }
    }
    report.sections.push_back(std::move(appendix));
    std::ranges::move(later, std::back_inserter(report.overview));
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
            for (QString* text : {&exhibit.caption, &exhibit.title, &exhibit.note, &exhibit.source})
                *text = mask(*text);
            if (exhibit.pin.note)
                exhibit.pin.note = mask(*exhibit.pin.note);
            exhibit.block = withBlockMasked(std::move(exhibit.block), mask);
            exhibit.runs = withSystemsMasked(exhibit.runs, mask);
        }
    }
}

QJsonObject manifestItem(const Exhibit& exhibit)
{
    QJsonObject item{{"name", exhibit.name()},
                     {"kind", exhibit.pin.isNumber() ? "number"
                              : exhibit.isFigure()   ? "figure"
                                                     : "table"},
                     {"caption", exhibit.caption},
                     {"note", exhibit.note},
                     {"source", exhibit.source}};
    if (exhibit.pin.isNumber())
        item.insert("value", exhibit.numberText());
    if (exhibit.isPinned()) {
        const auto isKept = [](const Exhibit& each) {
            return !each.pin.isLive() || !each.whyNoAnswer.isEmpty();
        };
        item.insert("runs", exhibit.runs);
        item.insert("frozen",
                    exhibit.pin.isJoined() ? std::ranges::any_of(exhibit.panels, isKept) : isKept(exhibit));
    }
    return item;
}

/// It has no date and no path, so that the same study gives the same bytes.
QJsonObject manifestOf(const Report& report, const Study& study, const ContactMask& mask)
{
    QJsonArray items;
    for (const Exhibit* exhibit : report.exhibits())
        items.append(manifestItem(*exhibit));
    return {{"program", "Ductus"},
            {"version", version()},
            {"corpus", QJsonObject{{"name", report.title},
                                   {"hash", study.corpus->hash},
                                   {"documents", study.corpus->size()}}},
            {"runs", withSystemsMasked(runsJson(study.runs), mask)},
            {"style", styleJson(report.style)},
            {"language", languageCode(report.language)},
            {"masked", mask.isOn()},
            {"items", items}};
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

std::vector<const Exhibit*> Report::exhibitsAndPanels() const
{
    std::vector<const Exhibit*> all;
    for (const Exhibit* exhibit : exhibits()) {
        all.push_back(exhibit);
        for (const Exhibit& panel : exhibit->panels)
            all.push_back(&panel);
    }
    return all;
}

QString Report::languageWarning() const
{
    QStringList names;
    for (const Exhibit* exhibit : exhibitsAndPanels()) {
        if (languageOf(exhibit->block) != language)
            names.append(exhibit->name());
    }
    return names.isEmpty()
               ? QString()
               : tr("Pinned only in another language, and exported in that: %1. To mend this, remove "
                    "the pin and pin it again.")
                     .arg(listed(names));
}

Report reportOf(const Answers& answers, const ReportRequest& request, const Job& job)
{
    const Study& study = answers.study();
    const Corpus& corpus = *study.corpus;
    Report report{.title = corpus.name, .style = request.style, .language = request.language};
    if (request.overview || pinKeys(study.annotations).isEmpty()) {
        addOverview(report, answers, request.overview.value_or(ReportFocus()), job);
        for (const Pin& pin : pinsOf(study.annotations))
            report.pinNames.append(pin.name);
    } else {
        report.sections.push_back({.exhibits = pinnedExhibits(answers, report.language, job)});
    }

    const LanguageScope scope(request.language);
    report.notice = corpus.shownNotice();
    report.origin = tr("Made with Ductus %1 from %2 with the hash %3. Recipes and seeds are in manifest.json.")
                        .arg(version(), countedDocuments(corpus.includedCount()), corpus.hash.left(12));
    const ContactMask mask(corpus, request.masked);
    if (mask.isOn())
        maskReport(report, mask);
    report.manifest = manifestOf(report, study, mask);
    return report;
}

Figure printedFigure(const Exhibit& exhibit, const PaperStyle& style)
{
    Figure figure = std::get<Figure>(exhibit.block);
    if (style.titled)
        figure.title = exhibit.pin.isLatex ? exhibit.title : exhibit.caption;
    return figure;
}

PaperStyle styleOf(const Exhibit& exhibit, PaperStyle style)
{
    if (exhibit.pin.widthCm > 0)
        style.widthCm = exhibit.pin.widthCm * style.enlargement;
    return style;
}

QString printedNote(const Table& table)
{
    const LanguageScope scope(table.language);
    return table.caution.isEmpty() ? table.note
                                   : QString(table.note + ' ' + tr("Caution: %1").arg(table.caution)).trimmed();
}

QString captionNote(const Exhibit& exhibit)
{
    return exhibit.isFigure() ? withFullStop(exhibit.pin.note.value_or(exhibit.note)) : QString();
}

QString printedCaption(const Exhibit& exhibit)
{
    return QString(withFullStop(exhibit.pin.isLatex ? exhibit.title : exhibit.caption) + ' ' +
                   captionNote(exhibit))
        .trimmed();
}

QString latexCaption(const Exhibit& exhibit)
{
    if (!exhibit.pin.isLatex || exhibit.pin.caption.isEmpty())
        return latexText(printedCaption(exhibit));
    // The line break ends a comment, which would swallow the rest.
    return exhibit.caption + '\n' + latexText(captionNote(exhibit));
}

bool isNumberColumn(const Table& table, int column)
{
    const auto numbers =
        std::ranges::count_if(table.rows, [&](const Table::Row& row) { return row.cells[column].isNumber; });
    return 2 * numbers > sizeOf(table.rows);
}

} // namespace ductus
