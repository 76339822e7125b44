#include "core/base/wording.h"
#include "core/formats/predictions/published_scores.h"
#include "ui/session/workspace.h"

namespace ductus {

void Workspace::addQuoted(const QString& path)
{
    changeQuoted([path](const Study& study, std::vector<Warning>& warnings) {
        return withQuoted(study, readQuotedScores(path, *study.corpus, warnings), warnings);
    });
}

void Workspace::removeQuoted(const QString& source)
{
    changeQuoted([source](const Study& study, std::vector<Warning>&) { return withoutQuoted(study, source); });
}

void Workspace::changeQuoted(const std::function<Study(const Study&, std::vector<Warning>&)>& change)
{
    if (isChanging()) {
        announce(tr("Quoted scores cannot be changed until the work in progress has ended."));
        return;
    }
    m_changing.start(
        tr("Quoting scores"),
        [study = m_study, change](const Job&) {
            std::vector<Warning> warnings;
            QuotedScores quoted = change(study, warnings).quoted;
            return std::pair(std::move(quoted), std::move(warnings));
        },
        [this](const std::pair<QuotedScores, std::vector<Warning>>& changed) {
            const auto& [quoted, warnings] = changed;
            m_study.quoted = quoted;
            m_unsaved = m_study.path.isEmpty();
            m_warnings.insert(m_warnings.end(), warnings.begin(), warnings.end());
            emit quotedChanged();

            announce(
                tr("The study has %1 of quoted scores.").arg(counted(sizeOf(quoted), "%n row", "%n rows")) +
                (warnings.empty() ? QString() : QString(' ' + warnings[0].message)));
            storeAnnotationsSoon();
        });
}

} // namespace ductus
