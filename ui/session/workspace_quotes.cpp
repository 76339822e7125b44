#include "core/base/wording.h"
#include "core/formats/predictions/published_scores.h"
#include "ui/session/workspace.h"

namespace ductus {

void Workspace::addPublished(const QString& path)
{
    changePublished([path](const Study& study, std::vector<Warning>& warnings) {
        return storePublished(study, readPublishedScores(path, *study.corpus, warnings), warnings);
    });
}

void Workspace::removePublished(const QString& source)
{
    changePublished(
        [source](const Study& study, std::vector<Warning>&) { return deletePublished(study, source); });
}

void Workspace::changePublished(const std::function<Study(const Study&, std::vector<Warning>&)>& change)
{
    if (isChanging()) {
        announce(tr("Quoted scores cannot be changed until the work in progress has ended."));
        return;
    }
    m_changing.start(
        tr("Quoting scores"),
        [study = m_study, change](const Job&) {
            std::vector<Warning> warnings;
            PublishedScores published = change(study, warnings).published;
            return std::pair(std::move(published), std::move(warnings));
        },
        [this](const std::pair<PublishedScores, std::vector<Warning>>& changed) {
            const auto& [published, warnings] = changed;
            m_study.published = published;
            m_unsaved = m_study.path.isEmpty();
            m_warnings.insert(m_warnings.end(), warnings.begin(), warnings.end());
            emit publishedChanged();

            announce(
                tr("The study has %1 of quoted scores.").arg(counted(sizeOf(published), "%n row", "%n rows")) +
                (warnings.empty() ? QString() : QString(' ' + warnings[0].message)));
            storeAnnotationsSoon();
        });
}

} // namespace ductus
