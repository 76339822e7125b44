#include "core/report/blocks/display_names.h"

#include <utility>

namespace ductus {
namespace {

thread_local const DisplayNames* namesOfThread = nullptr;

} // namespace

DisplayNames DisplayNames::orderOnly() const
{
    return {{systems.order}, {classes.order}, {genres.order}, {tasks.order}};
}

DisplayScope::DisplayScope(const DisplayNames& names) : m_outer(std::exchange(namesOfThread, &names)) {}

DisplayScope::~DisplayScope()
{
    namesOfThread = m_outer;
}

const DisplayNames& displayNames()
{
    static const DisplayNames none;
    return namesOfThread != nullptr ? *namesOfThread : none;
}

QString shownSystem(const QString& system)
{
    return displayNames().systems.nameOf(system);
}

QString shownClass(const QString& label)
{
    return displayNames().classes.nameOf(label);
}

QString shownGenre(const QString& genre)
{
    return displayNames().genres.nameOf(genre);
}

QStringList shownClasses(QStringList labels)
{
    std::ranges::transform(labels, labels.begin(), shownClass);
    return labels;
}

QStringList shownGenres(QStringList genres)
{
    std::ranges::transform(genres, genres.begin(), shownGenre);
    return genres;
}

} // namespace ductus
