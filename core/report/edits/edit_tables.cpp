#include "core/report/edits/edit_tables.h"

#include "core/base/wording.h"
#include "core/corpus/revisions.h"
#include "core/experiment/revised_runs.h"
#include "core/report/blocks/json.h"

#include <QJsonObject>

namespace ductus {
namespace {

bool isUndone(const EditLog& log, const EditStacks& stacks, int place)
{
    return log[place].kind != CorpusEdit::Undo && log[place].kind != CorpusEdit::Redo &&
           positionIn(stacks.done, place) < 0;
}

QString namesOfEdited(const Corpus& corpus, const Selection& documents)
{
    constexpr int mostNamed = 2;
    const Corpus& original = originalOf(corpus);
    QStringList names(sizeOf(documents));
    for (int index = 0; index < std::min(mostNamed + 1, sizeOf(documents)); ++index) {
        const int document = documents[index];
        const QString label = document < original.size() ? original.classes().valueOf(document) : QString();
        names[index] = corpus.key(document) + (label.isEmpty() ? QString() : QString(" (" + label + ')'));
    }
    return listed(names, mostNamed);
}

} // namespace

Table editLogTable(const Corpus& corpus)
{
    Table table{"edits",
                tr("Edits of the corpus"),
                {},
                {{tr("Revision")},
                 {tr("When")},
                 {tr("Edit")},
                 {tr("State")},
                 {tr("Documents"), tr("With the label that each came with")}}};
    const EditLog& log = editLogOf(corpus);
    const EditStacks stacks = editStacksOf(corpus);
    for (int place = sizeOf(log) - 1; place >= 0; --place) {
        const QString what = describeEdit(log, place);
        table.rows.push_back(
            {{countCell(place + 1), textCell(log[place].time.toLocalTime().toString("yyyy-MM-dd HH:mm")),
              textCell(what), textCell(isUndone(log, stacks, place) ? tr("undone") : QString()),
              textCell(namesOfEdited(corpus, log[place].documents))},
             log[place].documents.empty() ? Link() : Link{what, log[place].documents}});
    }
    return table;
}

QJsonArray editLogJson(const Corpus& corpus)
{
    const EditLog& log = editLogOf(corpus);
    const EditStacks stacks = editStacksOf(corpus);
    QJsonArray edits;
    for (int place = 0; place < sizeOf(log); ++place) {
        const CorpusEdit& edit = log[place];
        edits.append(QJsonObject{{"revision", place + 1},
                                 {"time", edit.time.toString(Qt::ISODate)},
                                 {"kind", nameOf(edit.kind)},
                                 {"message", describeEdit(log, place)},
                                 {"documents", jsonDocumentKeys(corpus, edit.documents)},
                                 {"label", textOrNull(edit.label)},
                                 {"old_label", textOrNull(edit.oldLabel)},
                                 {"undone", isUndone(log, stacks, place)},
                                 {"hash", edit.hash}});
    }
    return edits;
}

QString outdatedRunsSentence(const Corpus& corpus, const Runs& runs, const Runs& older)
{
    const Runs outdated = runsToRetrain(corpus, runs, older);
    if (outdated.empty())
        return {};
    if (std::ranges::all_of(outdated,
                            [&](const RunPtr& run) { return differsOnlyInQuestionedTexts(corpus, *run); }))
        return counted(sizeOf(outdated),
                       "Only the questioned texts have changed since %n run was made, so its scores hold.",
                       "Only the questioned texts have changed since %n runs were made, so their scores hold.");
    return counted(sizeOf(outdated), "%n run was made on an earlier revision of the corpus.",
                   "%n runs were made on an earlier revision of the corpus.");
}

Table leftByRedactionTable(const std::map<QString, Selection>& left)
{
    Table table{
        "left-by-redaction",
        tr("Likely left"),
        tr("Words with a capital that are never in lower case, and numbers of six digits or more. Whatever "
           "else tells who is meant, such as an event or a job, is not listed."),
        {{tr("Word or number")}, {tr("Documents")}}};
    for (const auto& [word, documents] : left)
        table.rows.push_back({{textCell(word), countCell(sizeOf(documents))}, {word, documents}});
    std::ranges::stable_sort(table.rows, std::greater(),
                             [](const Table::Row& row) { return row.link.documents.size(); });
    return table;
}

} // namespace ductus
