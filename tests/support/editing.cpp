#include "tests/support/editing.h"

#include "core/base/random.h"
#include "core/experiment/runner.h"

namespace ductus {

QString writeLetters(const TempFolder& folder)
{
    const QStringList authors{"Abernathy", "Bellweather", "Cholmondeley"};
    const QStringList habits{"upon", "whilst", "thereby"};
    const QStringList common =
        QString("the of and to in that it is was for on with as by at from this not but are we "
                "they have had one all when there can an")
            .split(' ');
    std::vector<QString> words(common.begin(), common.end());
    Random random(3);
    for (int number = 0; number < 19; ++number) {
        random.shuffle(words);
        const int author = number / 6 % 3;
        const QString text =
            QStringList(words.begin(), words.end()).join(' ') + QString(' ' + habits[author]).repeated(3) + '.';
        folder.write(
            QString("letters/%1/letter%2.txt").arg(number < 18 ? authors[author] : "disputed").arg(number + 10),
            text.toUtf8());
    }
    return folder.path("letters");
}

Study afterEdit(const Study& study, const CorpusEdit& edit)
{
    std::vector<Warning> warnings;
    return storeRevision(study, withEdit(study.corpus, edit, warnings, Job()), Job());
}

Study afterAdding(const Study& study, const Addition& addition)
{
    std::vector<Warning> warnings;
    return afterEdit(study, editToAdd(*study.corpus, addition, warnings, Job()));
}

Study afterTraining(const Study& study)
{
    std::vector<Warning> warnings;
    return storeRuns(study,
                     runRecipe(*study.corpus, builtInRecipe("ngram-svm"), study.corpus->tasks, {}, Job()),
                     Job(), warnings);
}

} // namespace ductus
