#include "tests/blind/readings.h"

#include "core/report/blind/blind_sheet.h"

namespace ductus {

void addReading(Study& study, const BlindDesign& design, const QString& reader, const InventedReader& answerFor)
{
    const Corpus& corpus = *study.corpus;
    const BlindExperiment experiment = blindExperimentFor(corpus, study.annotations, design);
    const BlindSample& sample = experiment.sample;
    BlindReading reading = readingToContinue(corpus, experiment, reader, true);
    for (int place = 0; const int document : sample.documents) {
        const QString answer = answerFor(document);
        const QString label = classAmong(sample.classes, corpus.task(design.task), answer);
        reading.answers[place++] = answer == u"?" ? noAnswer : int(sample.classes.indexOf(label));
    }
    study.annotations.apply(editToStore(sample));
    study.annotations.apply(editToStore(sample, finishedReading(corpus, study.annotations, sample, reading)));
}

InventedReader perfectReader(const Study& study)
{
    return [corpus = study.corpus](int document) { return corpus->classes().valueOf(document); };
}

BlindScores scoresOfSample(const Study& study, const BlindDesign& design)
{
    return blindScores(*study.corpus, blindExperimentFor(*study.corpus, study.annotations, design), study.runs,
                       study.olderRuns, Job());
}

const BlindScores::System& systemNamed(const BlindScores& scores, const QString& name)
{
    return scores.systems.at(std::ranges::find(scores.systems, name, &BlindScores::System::name) -
                             scores.systems.begin());
}

QStringList cautionKindsOf(const Study& study, const BlindDesign& design)
{
    const Sheet sheet = blindSheet(*study.corpus, scoresOfSample(study, design));
    QStringList kinds;
    std::ranges::transform(sheet.cautions, std::back_inserter(kinds), &Link::detail);
    return kinds;
}

} // namespace ductus
