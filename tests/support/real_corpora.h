#pragma once

#include "tests/support/matchers.h"

#include <QDir>

namespace ductus {

/// A fixture for tests on the published corpora, which cannot be shipped with Ductus.
class RealCorpora : public testing::Test {
protected:
    void SetUp() override
    {
        if (qEnvironmentVariableIsEmpty("DUCTUS_CORPORA"))
            GTEST_SKIP() << "Set DUCTUS_CORPORA to a folder that holds gxg/ and pan11/ to run this test.";
    }

    static QString realPath(const QString& relative)
    {
        return QDir(qEnvironmentVariable("DUCTUS_CORPORA")).absoluteFilePath(relative);
    }
};

} // namespace ductus
