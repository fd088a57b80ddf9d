export { type Download, openDownload, type Submission } from "./download/download";
export { formatByHand, formatClass, formatCsv, formatProgress } from "./grade/class-report";
export { type Grade, gradeSubmission, machineFaults } from "./grade/grade";
export { formatStudent, zipReports } from "./grade/student-report";
export { Gradebook } from "./gradebook/gradebook";
