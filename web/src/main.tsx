import "./ui/theme.css";
import "./ui/ui.css";
import "./table/table.css";
