#include "tests/support/print_server.h"

#include "tests/support/fixtures.h"

#include <QDir>

#include <cups/cups.h>
#include <sys/prctl.h>

#include <csignal>

namespace bingo::test {

PrintServer::PrintServer()
{
    qputenv("CUPS_SERVER", m_folder.filePath("socket").toLocal8Bit());
    // It must not outlive a test that crashes.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
}

PrintServer::~PrintServer()
{
    stop();
}

void PrintServer::start(Queue queue)
{
    stop();
    const QString root = m_folder.filePath("root");
    QDir(root).removeRecursively();
    for (const QString folder : {"ppd", "spool/tmp", "cache", "state"})
        QDir().mkpath(root + '/' + folder);
    const auto write = [&root](const QString& name, QString text) {
        writeBytes(root + '/' + name, text.replace("$", root).toStdString());
    };
    write("cupsd.conf", "Listen " + m_folder.filePath("socket") +
                            "\nBrowsing No\nWebInterface No\n<Policy default>\nJobPrivateValues none\n"
                            "<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n");
    write("cups-files.conf",
          "ServerRoot $\nRequestRoot $/spool\nTempDir $/spool/tmp\nCacheDir $/cache\nStateDir $/state\n"
          "ErrorLog $/errors\nAccessLog $/access\nPageLog $/pages\nPrintcap $/printcap\nFileDevice Yes\n");
    if (queue != Queue::None) {
        write("ppd/hall.ppd", QString::fromStdString(dataBytes("printing/duplex.ppd")));
        write("printers.conf",
              QString(
                  "<DefaultPrinter hall>\nDeviceURI file:///dev/null\nState Stopped\nAccepting %1\n</DefaultPrinter>\n")
                  .arg(queue == Queue::Accepting ? "Yes" : "No"));
    }

    m_process.start(BINGO_CUPSD, {"-f", "-c", root + "/cupsd.conf", "-s", root + "/cups-files.conf"});
    const auto answers = [] {
        ippDelete(cupsDoRequest(CUPS_HTTP_DEFAULT, ippNewRequest(IPP_OP_CUPS_GET_PRINTERS), "/"));
        return cupsLastError() == IPP_STATUS_OK || cupsLastError() == IPP_STATUS_ERROR_NOT_FOUND;
    };
    if (!QTest::qWaitFor([&] { return QFile::exists(m_folder.filePath("socket")) && answers(); }, 20'000))
        throw std::logic_error("the print server did not start: " + bytesOf(root + "/errors"));
}

QList<PrintServer::Job> PrintServer::jobs() const
{
    ipp_t* const request = ippNewRequest(IPP_OP_GET_JOBS);
    ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_URI, "printer-uri", nullptr, "ipp://localhost/");
    ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_KEYWORD, "requested-attributes", nullptr, "all");
    ipp_t* const response = cupsDoRequest(CUPS_HTTP_DEFAULT, request, "/");

    QList<Job> jobs;
    Job job;
    for (ipp_attribute_t* field = ippFirstAttribute(response);; field = ippNextAttribute(response)) {
        const QByteArray name = ippGetName(field);
        if (name == "job-id")
            job.file = m_folder.filePath(QString::asprintf("root/spool/d%05d-001", ippGetInteger(field, 0)));
        else if (name == "job-name" || name == "sides")
            (name == "sides" ? job.sides : job.name) = ippGetString(field, 0, nullptr);
        else if (name.isEmpty() && !job.file.isEmpty())
            jobs << std::exchange(job, {});
        if (field == nullptr)
            break;
    }
    ippDelete(response);
    return jobs;
}

void PrintServer::stop()
{
    m_process.terminate();
    m_process.waitForFinished();
}

} // namespace bingo::test
