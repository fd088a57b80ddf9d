export { type Download, openDownload, type Submission } from "./download/download";
export { formatByHand, formatClass, formatCsv } from "./grade/class-report";
export { type Grade, gradeClass, machineFaults } from "./grade/grade";
export { formatStudent, zipReports } from "./grade/student-report";
export { Gradebook } from "./gradebook/gradebook";
export { isZip } from "./zip";
