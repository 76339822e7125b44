#include "app/row_limit.h"
#include "core/base/wording.h"
#include "core/report/edits/edit_tables.h"
#include "core/sharing/sharing.h"

namespace ductus {

void shareCommand(const Arguments& arguments, Console& console)
{
    const Study study = openSource(arguments.source, arguments.reading, console.job());
    requireFreeForCopy(study, arguments.out, arguments.replace);
    const SharedStudy shared =
        redactedStudy(study, {arguments.edit.keptAttributes, arguments.edit.removedWords}, console.job());
    saveStudyAs(shared.study, arguments.out, console.job());

    const Table left = leftByRedactionTable(shared.left);
    QJsonArray words;
    for (const Table::Row& row : left.rows)
        words.append(QJsonObject{{"word", row.cells[0].text}, {"documents", sizeOf(row.link.documents)}});
    console.addJson({{"out", arguments.out},
                     {"pseudonymised", QJsonArray::fromStringList(shared.pseudonymised)},
                     {"kept", QJsonArray::fromStringList(shared.kept)},
                     {"likely_left", words}});
    console.say(tr("Wrote the redacted copy %1.").arg(arguments.out) + ' ' + describeSharing(shared));
    if (left.rows.empty())
        return;
    constexpr int usualRows = 40;
    console.print(left, rowLimit(arguments, usualRows));
    console.say(tr("To take out more, add --remove WORD,… and --replace."));
}

} // namespace ductus
