#include "core/questions/question_kinds.h"

namespace ductus {

Wording answerCorpus(const Answers& answers, const Question& question, const Job& job);
Wording answerSummary(const Answers& answers, const Question& question, const Job& job);
Wording answerRuns(const Answers& answers, const Question& question, const Job& job);
Wording answerScores(const Answers& answers, const Question& question, const Job& job);
Wording answerConfusion(const Answers& answers, const Question& question, const Job& job);
Wording answerClasses(const Answers& answers, const Question& question, const Job& job);
Wording answerClass(const Answers& answers, const Question& question, const Job& job);
Wording answerCompare(const Answers& answers, const Question& question, const Job& job);
Wording answerLearning(const Answers& answers, const Question& question, const Job& job);
Wording answerComparison(const Answers& answers, const Question& question, const Job& job);
Wording answerRanking(const Answers& answers, const Question& question, const Job& job);
Wording answerDiagnosis(const Answers& answers, const Question& question, const Job& job);
Wording answerAudit(const Answers& answers, const Question& question, const Job& job);
Wording answerLeaveOut(const Answers& answers, const Question& question, const Job& job);
Wording answerWords(const Answers& answers, const Question& question, const Job& job);
Wording answerTags(const Answers& answers, const Question& question, const Job& job);
Wording answerMap(const Answers& answers, const Question& question, const Job& job);
Wording answerTree(const Answers& answers, const Question& question, const Job& job);
Wording answerAttribution(const Answers& answers, const Question& question, const Job& job);
Wording answerBlind(const Answers& answers, const Question& question, const Job& job);

const std::vector<QuestionKind>& questionKinds()
{
    static const std::vector<QuestionKind> kinds{
        {"corpus", answerCorpus},
        {"summary", answerSummary},
        {"runs", answerRuns},
        {"scores", answerScores},
        {"confusion", answerConfusion},
        {"classes", answerClasses},
        {"class", answerClass},
        {"compare", answerCompare},
        {"learning", answerLearning},
        {"comparison", answerComparison},
        {"ranking", answerRanking},
        {"diagnosis", answerDiagnosis},
        {"audit", answerAudit},
        {"leave-out", answerLeaveOut},
        {"words", answerWords},
        {"tags", answerTags},
        {"map", answerMap},
        {"tree", answerTree},
        {"attribution", answerAttribution},
        {"blind", answerBlind},
    };
    return kinds;
}

} // namespace ductus
