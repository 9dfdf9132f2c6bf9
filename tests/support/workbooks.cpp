#include "tests/support/workbooks.h"

#include <zip.h>

namespace bingo::test {

std::string zipOf(const std::map<std::string, std::string>& files, bool isCompressed)
{
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : files) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, isCompressed ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 1);
    }
    zip_close(archive);

    zip_stat_t facts;
    zip_source_stat(buffer, &facts);
    std::string bytes(facts.size, '\0');
    zip_source_open(buffer);
    zip_source_read(buffer, bytes.data(), bytes.size());
    zip_source_close(buffer);
    zip_source_free(buffer);
    return bytes;
}

std::string partOf(std::string_view zip, const std::string& name)
{
    zip_t* archive =
        zip_open_from_source(zip_source_buffer_create(zip.data(), zip.size(), 0, nullptr), ZIP_RDONLY, nullptr);
    zip_stat_t facts;
    zip_stat(archive, name.c_str(), 0, &facts);
    std::string bytes(facts.size, '\0');
    zip_file_t* file = zip_fopen(archive, name.c_str(), 0);
    zip_fread(file, bytes.data(), bytes.size());
    zip_fclose(file);
    zip_discard(archive);
    return bytes;
}

std::string xlsxOf(std::string_view sheet, bool isCompressed)
{
    return zipOf(
        {{"xl/workbook.xml", R"(<workbook><sheet name="Cards" r:id="a"/></workbook>)"},
         {"xl/_rels/workbook.xml.rels", R"(<all><Relationship Id="a" Type="/worksheet" Target="a.xml"/>)"
                                        R"(<Relationship Id="b" Type="/sharedStrings" Target="b.xml"/></all>)"},
         {"xl/a.xml", "<worksheet>" + std::string(sheet) + "</worksheet>"},
         {"xl/b.xml", "<sst><si><t>FREE</t><rPh><t>furii</t></rPh></si></sst>"}},
        isCompressed);
}

std::string odsOf(std::string_view sheet, bool isCompressed)
{
    return zipOf({{"content.xml", R"(<table:table table:name="Cards">)" + std::string(sheet) + "</table:table>"}},
                 isCompressed);
}

} // namespace bingo::test
