#include "core/base/wording.h"
#include "core/report/blocks/json.h"
#include "core/report/blocks/sheet.h"
#include "core/report/diagnose/diagnosis.h"
#include "core/text/contacts.h"
#include "core/text/layout.h"

#include <QJsonArray>

namespace ductus {
namespace {

/// The tags on a sample of errors.
struct Review {
    struct Category {
        QString tag;
        Selection documents;
        Estimate share; ///< Of the tagged ones.
        int example = 0;
    };

    Review(const Diagnosis& diagnosis, const ErrorSample& sample, const Annotations& annotations)
        : drawn(sample.drawFrom(diagnosis.result())), sampled(drawn)
    {
        std::ranges::sort(sampled);
        for (const QString& tag : annotations.tags) {
            if (const Selection own = intersected(annotations.tagged.value(tag), sampled); !own.empty()) {
                categories.push_back({tag, own});
                tagged = united(tagged, own);
            }
        }
        for (Category& category : categories) {
            category.share = diagnosis.result().share(category.documents, tagged);
            // A note marks a document as worth showing. Else the first drawn is as good as any.
            const std::vector<int> own =
                where(drawn, [&](int document) { return positionIn(category.documents, document) >= 0; });
            category.example =
                std::ranges::max(own, {}, [&](int document) { return annotations.notes.contains(document); });
        }
        std::ranges::stable_sort(categories, std::greater(),
                                 [](const Category& one) { return one.documents.size(); });
    }

    std::vector<int> drawn;
    Selection sampled;
    Selection tagged;
    std::vector<Category> categories;
};

Link categoryLink(const Diagnosis& diagnosis, const Review::Category& category)
{
    return linkTo(diagnosis.result(), tr("tagged %1").arg(category.tag), category.documents);
}

QString reviewNote(const Diagnosis& diagnosis, const Review& review, const ErrorSample& sample)
{
    return tr("Shares of the %1 tagged, in a random sample of %2 of the %3 errors (drawn with seed %4), with "
              "95% Wilson "
              "intervals. An error may have several tags.")
        .arg(formatCount(sizeOf(review.tagged)), formatCount(sizeOf(review.sampled)),
             formatCount(sizeOf(diagnosis.result().errors())), QString::number(sample.seed));
}

Table categoriesTable(const Diagnosis& diagnosis, const Review& review, const QString& note)
{
    const Corpus& corpus = diagnosis.corpus();
    const Run& run = diagnosis.run();
    Table table{diagnosis.id("error-categories"),
                tr("%1: the errors of %2 by category").arg(taskTitle(run.task), shownSystem(run.system)),
                note,
                {{tr("Category")},
                 {tr("Errors")},
                 {tr("Share"), tr("Of the sampled errors that have a tag")},
                 {tr("95% interval")},
                 {tr("Example"), tr("The first that was drawn, or the first with a note")}}};
    for (const Review::Category& category : review.categories) {
        // Masked before it is cut, as half a contact would not be recognised.
        const QString text = excerpt(withContactsMasked(excerpt(corpus.text(category.example), 600)), 90);
        const QString example = tr("%1 (%2 taken for %3)")
                                    .arg(text, corpus.column(run.task.target).valueOf(category.example),
                                         run.shownPredictionAt(positionIn(run.documents, category.example)));
        table.rows.push_back({{textCell(category.tag), countCell(sizeOf(category.documents)),
                               shareCell(category.share.value), intervalCell(category.share),
                               textCell(example, linkTo(diagnosis.result(), category.tag, {category.example}))},
                              categoryLink(diagnosis, category)});
    }
    table.rows.push_back({{textCell(tr("All tagged")), countCell(sizeOf(review.tagged)), shareCell(1),
                           intervalCell({}), textCell({})},
                          linkTo(diagnosis.result(), tr("sampled errors with a tag"), review.tagged)});
    return table;
}

Figure categoriesFigure(const Diagnosis& diagnosis, const Review& review, const Table& table)
{
    DotPlot plot{.series = {{}},
                 .panels = {{.axis = {tr("Share of the tagged errors (%)"), Axis::Percent, 0, 1}}}};
    for (const Review::Category& category : review.categories) {
        plot.panels[0].dots.push_back({sizeOf(plot.rows), 0, category.share,
                                       formatPercent(category.share.value, 0),
                                       categoryLink(diagnosis, category)});
        plot.rows.push_back({category.tag, "n = " + formatCount(sizeOf(category.documents))});
    }
    return {table.id, table.title, table.note, diagnosis.footer(), plot};
}

} // namespace

Link reviewLink(const Diagnosis& diagnosis, const ErrorSample& sample)
{
    const std::vector<int> drawn = sample.drawFrom(diagnosis.result());
    Link link = linkTo(diagnosis.result(), tr("a sample of the errors, in the order drawn"), drawn);
    std::ranges::sort(link.documents);
    link.measure = tr("draw");
    link.measures.resize(drawn.size());
    for (int draw = 0; draw < sizeOf(drawn); ++draw)
        link.measures[positionIn(link.documents, drawn[draw])] = draw + 1;
    link.isSmallestFirst = true;
    return link;
}

Sheet reviewSheet(const Diagnosis& diagnosis, const ErrorSample& sample, const Annotations& annotations)
{
    if (!diagnosis.result().hasGold())
        return {tr("There is no gold, so there are no errors to count.")};
    const Review review(diagnosis, sample, annotations);
    if (review.sampled.empty())
        return {tr("Every test document is labelled correctly.")};
    Sheet sheet{tr("%1 of %2 sampled errors tagged.")
                    .arg(formatCount(sizeOf(review.tagged)), formatCount(sizeOf(review.sampled)))};
    if (!review.categories.empty()) {
        const Review::Category& first = review.categories[0];
        if (review.categories.size() == 1 || review.categories[1].documents.size() < first.documents.size())
            sheet.headline += ' ' + tr("The commonest category is %1, with %2.")
                                        .arg(inQuotes(first.tag), percentPhrase(first.share.value));
        const Table table = categoriesTable(diagnosis, review, reviewNote(diagnosis, review, sample));
        sheet.blocks = {table, categoriesFigure(diagnosis, review, table)};
    }
    if (review.tagged.size() < review.sampled.size())
        sheet.blocks.emplace_back(
            Remark{tr("Read the sample in the window, in the order drawn. Press T to type a "
                      "category, 1 to 9 for one in use, and the down arrow for the next error.")});
    return sheet;
}

QJsonObject reviewJson(const Diagnosis& diagnosis, const ErrorSample& sample, const Annotations& annotations)
{
    const Review review(diagnosis, sample, annotations);
    QJsonArray categories;
    for (const Review::Category& category : review.categories)
        categories.append(QJsonObject{{"tag", category.tag},
                                      {"errors", sizeOf(category.documents)},
                                      {"share", category.share.value},
                                      {"interval", jsonInterval(category.share)},
                                      {"example", diagnosis.corpus().key(category.example)}});
    return {{"review", QJsonObject{{"seed", qint64(sample.seed)},
                                   {"documents", jsonDocumentKeys(diagnosis.corpus(), review.drawn)},
                                   {"tagged", sizeOf(review.tagged)},
                                   {"categories", categories}}}};
}

} // namespace ductus
