#pragma once

#include "core/study/study.h"
#include "tests/support/corpora.h"

namespace ductus {

/// A run of `system` on the task of `like`, a letter to a document as in Outcomes.
RunPtr letteredRun(const RunPtr& like, const QString& system, const QString& predicted);

/// Blog has 4 test documents and news 10. The right answers of each system:
///
///                        in-blog  in-news  cross-blog  cross-news
///     ace                   4        6         2           5
///     bee                   2       10         2          10
///     cub (transductive)    2        1         4           0
///     dud                   4        –         –           –
Study fourSystems();

/// `count` systems with long names and seeded answers, on one task with 72 classes.
Study crowdOfSystems(int count);

} // namespace ductus
