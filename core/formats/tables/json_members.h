#pragma once

#include "core/base/error.h"
#include "core/base/job.h"

#include <QStringView>

#include <functional>
#include <vector>

namespace ductus {

/// One value of a JSON record. A nested one has the key "outer.inner", and a list is its compact JSON.
struct JsonMember {
    QString key;
    QString value; ///< Empty for null and NaN.
    bool isList = false;
};

struct JsonRecord {
    int line = 0;
    std::vector<JsonMember> members;
    bool isWhole = true; ///< False if the text failed within it.
};

struct JsonParse {
    /// Whether an object such as {"data": [...]} is only a wrapping of the records.
    bool unwraps = false;
    std::function<void(JsonRecord&&)> use;
};

/// Goes through the objects in `text`, which follow each other or are in an array, and begin at `start`.
/// Returns the first line on which half a surrogate pair became U+FFFD, or 0. Throws Error at bad JSON, after
/// giving what there is of that record.
int parseJson(const Place& start, QStringView text, const JsonParse& parse, const Job& job);

} // namespace ductus
