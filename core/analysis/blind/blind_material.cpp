#include "core/analysis/blind/blind_material.h"

#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/corpus/verification_problems.h"
#include "core/text/contacts.h"

namespace ductus {
namespace {

QString textForReader(const Corpus& corpus, int document, int longest = longestBlindText)
{
    // Masking comes first, or half an address could be left at the cut.
    const QString text = withContactsMasked(corpus.text(document).left(2 * longestBlindText)).trimmed();
    if (text.size() <= longest)
        return text;
    return text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + " […]";
}

QString knownTextsOf(const Corpus& corpus, const VerificationProblem& problem)
{
    QStringList texts;
    for (const int document : problem.known)
        texts.append(textForReader(corpus, document, longestBlindText / sizeOf(problem.known)));
    return texts.join("\n\n* * *\n\n");
}

} // namespace

BlindMaterial blindMaterial(const Corpus& corpus, const BlindSample& sample, const Job& job)
{
    const Task& task = corpus.task(sample.design.task);
    const Selection tested = testedDocumentsOf(corpus, sample);
    if (tested.empty())
        throw Error(tr("No document of this sample is tested any more."), tr("Draw another, with a new seed."));
    const QStringList names = presentClassesOf(corpus, sample);
    const Selection examples = labelled(corpus, without(sample.examples, corpus.excluded));
    BlindMaterial material{.target = task.target,
                           .needsExamples = task.kind != TaskKind::Closed || task.target == attribute::author};
    for (int label = 0; label < names.size(); ++label) {
        job.throwIfCancelled();
        if (names.indexOf(names[label]) != label)
            continue;
        BlindMaterial::Choice choice{label, names[label]};
        for (const int document : examples) {
            if (corpus.column(task.target).valueOf(document) == choice.name)
                choice.examples.append(textForReader(corpus, document));
        }
        material.choices.push_back(std::move(choice));
    }

    const std::vector<VerificationProblem> problems =
        holdsProblems(corpus, task) ? problemsOf(corpus, task) : std::vector<VerificationProblem>();
    for (int place = 0; place < sizeOf(sample.documents); ++place) {
        job.throwIfCancelled();
        const int document = sample.documents[place];
        if (positionIn(tested, document) < 0)
            continue;
        const auto problem = std::ranges::find(problems, document, &VerificationProblem::unknown);
        material.items.push_back({place, sample.numbers[place], textForReader(corpus, document),
                                  problem == problems.end() ? QString() : knownTextsOf(corpus, *problem)});
    }
    return material;
}

} // namespace ductus
