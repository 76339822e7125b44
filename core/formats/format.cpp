#include "core/formats/format.h"

namespace ductus {

Format gxgFormat();
Format pan11Format();

const std::vector<Format>& formats()
{
    static const std::vector<Format> all{
        gxgFormat(),
        pan11Format(),
    };
    return all;
}

QString formatTitle(const QString& name)
{
    const auto found = std::ranges::find(formats(), name, &Format::name);
    return found == formats().end() ? name : found->title;
}

} // namespace ductus
