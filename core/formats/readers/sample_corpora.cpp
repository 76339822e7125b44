#include "core/formats/readers/sample_corpora.h"

#include "core/base/wording.h"

#include <algorithm>

namespace ductus {

std::vector<Sample> samples()
{
    return {{"genres", tr("Italian diaries, news and tweets"), ":/samples/genres"},
            {"mailbox", tr("A redacted office mailbox"), ":/samples/mailbox"}};
}

QString samplePath(const QString& name)
{
    const std::vector<Sample> all = samples();
    const auto found = std::ranges::find(all, name, &Sample::name);
    return (found != all.end() ? *found : all.front()).path;
}

} // namespace ductus
