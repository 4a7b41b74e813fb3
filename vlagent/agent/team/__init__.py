"""`--tools team`: a coordinator, a researcher, a writer and a reviewer take turns in one run."""
