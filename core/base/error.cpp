#include "core/base/error.h"

#include "core/base/wording.h"

namespace ductus {

QString located(const Place& place, const QString& message)
{
    if (place.file.isEmpty())
        return message;
    const QString line = place.line > 0 ? ':' + QString::number(place.line) : QString();
    return place.file + line + ": " + message;
}

Error::Error(Place place, QString cause, QString remedy, OptionHint hint)
    : m_place(std::move(place)), m_cause(std::move(cause)), m_remedy(std::move(remedy)),
      m_hint(std::move(hint)),
      m_message(located(m_place, m_remedy.isEmpty() ? m_cause : m_cause + ' ' + m_remedy).toUtf8())
{
}

Error asError(const std::exception& failure)
{
    if (const auto* error = dynamic_cast<const Error*>(&failure))
        return *error;
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr)
        return Error(tr("Memory ran out."), tr("Try fewer tasks at once, or fewer threads."));
    return Error(tr("Ductus failed unexpectedly: %1.").arg(failure.what()));
}

} // namespace ductus
