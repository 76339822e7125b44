#include "app/row_limit.h"
#include "core/paper/stored_block.h"
#include "core/report/words/words_json.h"
#include "core/report/words/words_sheets.h"
#include "core/study/compared_selections.h"

namespace ductus {

void wordsCommand(const Arguments& arguments, Console& console)
{
    const Study study = openForCommand(arguments, console);
    const Corpus& corpus = *study.corpus;
    const Job& job = console.job();
    const ContactMask mask(corpus, !arguments.unmasked);
    const int rows = rowLimit(arguments, 30);
    const NamedSelection chosen = filteredSelection(study, arguments.where, job);

    Sheet sheet;
    if (!arguments.profile.isEmpty()) {
        const Profile profile =
            profileOf(corpus, chosen.documents, arguments.profile, arguments.ngram, rows, job);
        console.addJson(profileJson(profile, mask));
        sheet = profileSheet(profile);
    } else if (arguments.keyness || !arguments.against.isEmpty()) {
        const Keyness keyness = keynessOf(corpus, chosen, referenceSelection(study, arguments.against, job),
                                          arguments.ngram, rows, job);
        console.addJson(keynessJson(keyness, mask));
        sheet = keynessSheet(corpus, keyness);
    } else {
        const FrequencyList list = frequencyList(corpus, chosen.documents, arguments.ngram, rows, job);
        console.addJson(frequencyJson(list, mask));
        sheet = frequencySheet(list, chosen.name.text());
    }
    console.print(withSheetMasked(sheet, mask));
    if (!arguments.out.isEmpty())
        writeSheets(study, {sheet}, arguments, console);
}

} // namespace ductus
