"""1066: Fulford, Stamford Bridge and Hastings as one campaign, fought under the warband rules."""
