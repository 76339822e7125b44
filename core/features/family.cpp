#include "core/features/family.h"

namespace ductus {

Family charNgramsFamily();
Family wordNgramsFamily();

const std::vector<Family>& families()
{
    static const std::vector<Family> all{
        charNgramsFamily(),
        wordNgramsFamily(),
    };
    return all;
}

} // namespace ductus
