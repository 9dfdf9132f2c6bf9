#include "tests/support/suite.h"

#include <QFileInfo>
#include <QMap>
#include <QTest>

namespace bingo::test {
namespace {

QMap<QString, SuiteMaker>& suites()
{
    static QMap<QString, SuiteMaker> all;
    return all;
}

} // namespace

void addSuite(const std::source_location& file, SuiteMaker make)
{
    suites()[QFileInfo(file.file_name()).fileName().remove("_test.cpp")] = std::move(make);
}

int runSuite(QStringList arguments)
{
    const SuiteMaker make = suites().value(arguments.value(1));
    if (!make) {
        qCritical("The first argument must be one of: %s", qPrintable(suites().keys().join(' ')));
        return EXIT_FAILURE;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}

} // namespace bingo::test
