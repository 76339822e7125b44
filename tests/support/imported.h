#pragma once

#include "core/study/study.h"

namespace ductus {

/// 300 documents of random words with random classes F and M, of which the task "test" tests the last 200. A
/// third have the word "zebra", and the first has the id 0.
Study studyOfRandomWords();

/// An imported run on the study's task, which answers F for the documents that `isF` accepts.
RunPtr importedRun(const Study& study, const QString& system, const std::function<bool(int document)>& isF);

/// That run as one of its system's seeds.
RunPtr asSeed(const RunPtr& run, Seed seed);

} // namespace ductus
