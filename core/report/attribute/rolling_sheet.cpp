#include "core/report/attribute/rolling_sheet.h"

#include "core/report/attribute/validation_blocks.h"
#include "core/report/attribute/verdict_wording.h"
#include "core/text/contacts.h"

namespace ductus {
namespace {

QString stretchAuthor(const AuthorshipCase& authorship, const RollingAttribution::Stretch& stretch)
{
    if (stretch.author >= 0)
        return authorship.authors()[stretch.author];
    return authorship.suspect() >= 0 ? tr("the reference population") : tr("none of the candidates");
}

double chanceIn(const AuthorAnswer& answer, int author)
{
    if (answer.probabilities.empty())
        return answer.log10Ratio;
    return author < 0 ? answer.probabilities.back() : answer.probabilities[author];
}

/// The suspect; or the candidates who come highest anywhere, and -1 for someone else.
std::vector<int> authorsToDraw(const AuthorshipCase& authorship, const RollingAttribution& rolling)
{
    constexpr int mostAuthors = 4;
    constexpr double worthDrawing = 0.3;
    if (authorship.suspect() >= 0)
        return {authorship.suspect()};
    std::vector<double> sums(authorship.authors().size());
    for (const RollingAttribution::Window& window : rolling.windows) {
        const AuthorAnswer& answer = window.answer;
        if (chanceIn(answer, answer.nearest) >= worthDrawing)
            sums[answer.nearest] += chanceIn(answer, answer.nearest);
    }
    std::vector<int> authors =
        firstOf(descendingOrder(sizeOf(sums), [&](int author) { return sums[author]; }), mostAuthors);
    std::erase_if(authors, [&](int author) { return sums[author] == 0; });
    if (rolling.validation->authors->knowsOutsiders())
        authors.push_back(-1);
    return authors;
}

XyPlot rollingPlot(const AuthorshipCase& authorship, int text, const RollingAttribution& rolling)
{
    const MaskedText& masked = authorship.material().questioned[text];
    const std::optional<RatioCalibration>& ratios = rolling.validation->ratios;
    XyPlot::Panel panel{.x = {tr("Word of the text"), Axis::Count, 0, double(masked.words.back().number)},
                        .y = {tr("Probability (%)"), Axis::Percent, 0, 1}};
    if (ratios) {
        const double reach =
            std::ceil(std::log10(std::max({2, ratios->sameAuthorGroups(), ratios->otherAuthorGroups()})));
        panel.y = {tr("log₁₀ likelihood ratio"), Axis::Linear, -reach, reach};
        panel.guides.push_back({{0, 0}, {panel.x.high, 0}});
    }
    XyPlot plot;
    for (const int author : authorsToDraw(authorship, rolling)) {
        const int series = sizeOf(plot.series);
        plot.series.push_back(authorSeries(authorship, author));
        bool continues = false;
        for (const auto& [first, answer] : rolling.windows) {
            const double chance = chanceIn(answer, author);
            const int centre = first + rolling.validation->words / 2;
            const double middle = masked.words[centre].number;
            if (!std::exchange(continues, isDefined(chance)) && continues)
                panel.curves.push_back({series});
            if (!continues)
                continue;
            panel.curves.back().points.append({middle, chance});
            panel.points.push_back({.x = middle,
                                    .y = {chance},
                                    .series = series,
                                    .link = questionedLink(authorship, text, masked.words[first].inSource)});
        }
    }
    for (const RollingAttribution::Stretch& stretch : std::span(rolling.stretches).subspan(1)) {
        const double seam = stretch.firstWord;
        panel.guides.push_back({{seam, panel.y.low}, {seam, panel.y.high}});
    }
    plot.panels.push_back(std::move(panel));
    return plot;
}

QString openingOf(const QString& text, int offset)
{
    constexpr int shownWords = 10;
    constexpr int enough = 400;
    // Masked before it is cut, since no mask would know half a phone number.
    return withContactsMasked(text.mid(offset, enough))
               .simplified()
               .section(' ', 0, shownWords - 1)
               .left(enough / 4) +
           "…";
}

Table stretchesTable(const AuthorshipCase& authorship, int text, const RollingAttribution& rolling)
{
    const QuestionedText& questioned = authorship.questioned()[text];
    Table table{.id = "stretches-" + questioned.name,
                .title = tr("Stretches"),
                .note = tr("A seam is known only to within a window. A change of subject or of voice can look "
                           "like a change of hand."),
                .headings = {{tr("From word")},
                             {tr("To word")},
                             {tr("Most like")},
                             {tr("Windows"), tr("How many give this answer by themselves")},
                             {tr("Begins")}}};
    for (const RollingAttribution::Stretch& stretch : rolling.stretches)
        table.rows.push_back(
            {{countCell(stretch.firstWord), countCell(stretch.lastWord),
              textCell(stretchAuthor(authorship, stretch)),
              textCell(tr("%1 of %2").arg(formatCount(stretch.agreeing), formatCount(stretch.windows))),
              textCell(openingOf(questioned.text, stretch.offset))},
             questionedLink(authorship, text, stretch.offset)});
    return table;
}

QString stretchesSentence(const AuthorshipCase& authorship, const QString& name,
                          const std::vector<RollingAttribution::Stretch>& stretches)
{
    if (stretches.size() == 1)
        return tr("No lasting change of style shows along %1.").arg(name);
    if (stretches.size() > 2)
        return tr("The style of %1 changes %2 times.").arg(name, formatCount(sizeOf(stretches) - 1));
    return tr("The style of %1 changes near word %2: it is like %3 before, and like %4 after.")
        .arg(name, formatCount(stretches[1].firstWord), stretchAuthor(authorship, stretches[0]),
             stretchAuthor(authorship, stretches[1]));
}

} // namespace

Sheet rollingSheet(const AuthorshipCase& authorship, int text, const RollingAttribution& rolling)
{
    const QString& name = authorship.questioned()[text].name;
    Sheet sheet{.headline = verdictSentence(authorship, text), .title = tr("Along the text")};
    if (rolling.validation == nullptr) {
        if (authorship.verdicts()[text].validation != nullptr)
            sheet.headline = tr("%1 is too short to be read in parts.").arg(name);
        return sheet;
    }
    const auto isMeasured = [](const RollingAttribution::Window& window) {
        return isDefined(window.answer.probability);
    };
    if (std::ranges::none_of(rolling.windows, isMeasured)) {
        sheet.headline = tr("Cannot tell for any part of %1.").arg(name);
        return sheet;
    }
    sheet.headline = stretchesSentence(authorship, name, rolling.stretches);
    sheet.subline = validationSummary(*rolling.validation);
    sheet.blocks = {
        Figure{.id = "rolling-" + name,
               .title = tr("Attribution along %1").arg(name),
               .subtitle = tr("Each mark is the middle of a window of %1. A gap is unlike the known texts.")
                               .arg(countedWords(rolling.validation->words)),
               .footer = caseFooter(authorship),
               .plot = rollingPlot(authorship, text, rolling)},
        stretchesTable(authorship, text, rolling)};
    for (const Link& caution : caseCautions(authorship, text))
        addCaution(sheet, caution);
    return sheet;
}

} // namespace ductus
